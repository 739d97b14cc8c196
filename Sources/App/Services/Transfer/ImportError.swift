import PosternModel
import PosternText

/// Why a file that could be read was not imported.
public enum ImportError: Error, Hashable, CustomStringConvertible {
    case commentWithoutPost(post: String)
    case damagedPicture(name: String)
    case notSynced(account: String)
    case noPlaceForUnsent(title: String)

    public var description: String {
        switch self {
        case .commentWithoutPost(let post):
            "A comment belongs to post \(post), which is not in the file and was not imported before. "
                + "Import the posts first."
        case .damagedPicture(let name):
            "The picture \(name) is damaged. Use another copy of the backup, or take \"pictures\" out of this one."
        case .notSynced(let account):
            "The file has posts of \(account) that may be on its site and not yet here. "
                + "Run postern sync, and import again."
        case .noPlaceForUnsent(let title):
            "The file has writing that was never sent, such as \"\(title.excerpt(limit: 60))\", and an import does not "
                + "send it. Make a local account for it with postern register, and import again."
        }
    }
}
