/// Why an edit of a post cannot be saved.
public enum PostError: Error, Hashable, CustomStringConvertible {
    case typeIsFixed
    case takesNoPages(account: String)
    case notForPages
    case stickyWithPassword

    public var description: String {
        switch self {
        case .typeIsFixed: "The site cannot turn a post into a page, or a page into a post. Write a new one instead."
        case .takesNoPages(let account): "\(account) may not write pages. Ask the site's owner, or make it a post."
        case .notForPages: "A page has no categories or tags, and cannot be sticky. Leave those out."
        case .stickyWithPassword: "The site does not let a sticky post have a password. Choose one of the two."
        }
    }
}
