import PosternModel

/// A post with all that its page shows.
public struct PostDetail: Equatable, Sendable {
    public let post: Post
    /// Oldest first.
    public let comments: [Comment]
    public let account: Account
    /// Whether the server would refuse a change to it.
    public let isReadOnly: Bool
    /// The title of its feed.
    public var feedTitle: String?
    /// Whether its page may have more text than its feed gave.
    public var isSummary: Bool = false
}

/// An author, with the account whose server knows them.
public struct AccountAuthor: Equatable, Sendable {
    public let author: Author
    public let account: Account
}
