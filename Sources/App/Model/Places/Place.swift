/// What an entry of the sidebar stands for. The names of the cases are stored, in ``NavigationState``.
public enum Place: Hashable, Codable, Sendable {
    /// The posts of one account or, with none, of all that are in sight.
    case posts(PostFilter, account: AccountID? = nil)
    case todos(TodoFilter)
    /// A saved search, by its name.
    case search(String)
    /// The comments that wait for a moderator.
    case comments(AccountID)
    case trash
    /// A heading, which only folds.
    case group(Group)

    public enum Group: String, Codable, Sendable {
        case lists, tags, searches
    }

    /// All the posts, or all the to-dos.
    public static func all(_ kind: ItemKind) -> Place { kind == .todo ? .todos(.all) : .posts(.all) }

    /// Whether the list beside the sidebar can show it.
    public var isList: Bool {
        switch self {
        case .posts, .todos, .search: true
        case .comments, .trash, .group: false
        }
    }
}
