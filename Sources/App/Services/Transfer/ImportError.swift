/// Why a file that could be read was not imported.
public enum ImportError: Error, Hashable, CustomStringConvertible {
    case commentWithoutPost(post: String)
    case damagedPicture(name: String)

    public var description: String {
        switch self {
        case .commentWithoutPost(let post):
            "A comment belongs to post \(post), which is not in the file and was not imported before. "
                + "Import the posts first."
        case .damagedPicture(let name):
            "The picture \(name) is damaged. Use another copy of the backup, or take \"pictures\" out of this one."
        }
    }
}
