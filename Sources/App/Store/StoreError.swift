import PosternModel

public enum StoreError: Error, Hashable, CustomStringConvertible {
    case full(path: String)
    case notWritable(path: String, detail: String)
    case damaged(path: String, detail: String)
    case tooNew(path: String)
    case busy(path: String)
    case outOfMemory
    case tooLarge
    case systemLimit(path: String, detail: String)
    case deviceFailed(path: String, detail: String)
    /// SQLite refused a statement, for no reason that lies with the computer.
    case failed(path: String, detail: String)
    case noSuchItem(ItemKind, ItemID)
    case noSuchAccount
    case nameTaken(String)
    case alreadyThere(String, account: String)
    case readOnly(account: String, kind: ItemKind)
    case readOnlyItem(ItemKind, label: String)
    case oldLibrary(found: String, needed: String)
    case readOnlyList(String)
    /// The account of the feeds was asked to write something.
    case readOnlyFeeds

    public var description: String {
        switch self {
        case .full(let path):
            "The disk that holds \(path) is full, so the change was not saved. Free some space and try again."
        case .notWritable(let path, let detail):
            "Cannot write to \(path): \(detail). Check its permissions and those of its folder."
        case .damaged(let path, let detail):
            "\(path) is damaged: \(detail). It has been left as it is; restore a copy, or move it away to start afresh."
        case .tooNew(let path):
            "\(path) was written by a newer Postern and has been left as it is. Upgrade Postern to open it."
        case .busy(let path):
            "Another program is keeping \(path) locked, so nothing was changed. Let it finish, or end it, and try again."
        case .outOfMemory:
            "There is not enough memory, so nothing was changed. Close other programs and try again."
        case .tooLarge:
            "The item is too large to store, so nothing was changed. Shorten it and try again."
        case .systemLimit(let path, let detail):
            "Cannot use \(path): \(detail). A limit of the system was reached; raise it, or close other programs."
        case .deviceFailed(let path, let detail):
            "Cannot use \(path): \(detail). Nothing was changed; check the disk and try again."
        case .failed(let path, let detail):
            "Cannot use \(path): \(detail). Nothing was changed. "
                + "Run postern doctor; if it finds nothing, report this as a fault in Postern."
        case .noSuchItem(let kind, let id):
            "There is no \(kind.noun) \(id). It may have been deleted, or its account logged out."
        case .alreadyThere(let label, let account): "\(account) already has “\(label)”, so nothing was moved."
        case .noSuchAccount:
            "That account has been removed."
        case .nameTaken(let name):
            "There is already an account named \(name). Choose another name."
        case .readOnly(let account, let kind):
            "\(account) can only read \(kind.noun)s. Log in as a user who may write to change them."
        case .readOnlyItem(let kind, let label):
            "The server does not let this account change the \(kind.noun) \"\(label)\". Log in as a user who may."
        case .oldLibrary(let found, let needed):
            "This system has SQLite \(found), and Postern needs \(needed) or later. Nothing was changed."
        case .readOnlyFeeds:
            "An article belongs to its feed. You can star it, mark it, quote it or make a to-do of it."
        case .readOnlyList(let name):
            "The list \(name) is read-only. Use another list, or ask its owner for the right to change it."
        }
    }
}
