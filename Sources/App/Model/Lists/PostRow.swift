import FoundationEssentials

public struct PostRow: ItemRow {
    public typealias Content = PostContent

    public let place: ListPlace
    public let account: AccountID
    /// Cut to more than any row can show.
    public let title: String
    public let author: String?
    public let date: Date?
    public let status: PostStatus
    public let isUnread: Bool
    public let isStarred: Bool
    public let comments: Int
    public let isPending: Bool
    /// The title of its feed.
    public let feedTitle: String?

    public var id: ItemID { place.id }
    public var isCompleted: Bool { false }

    public init(
        place: ListPlace, account: AccountID, title: String, author: String?, date: Date?, status: PostStatus,
        isUnread: Bool, isStarred: Bool, comments: Int, isPending: Bool, feedTitle: String?
    ) {
        self.place = place
        self.account = account
        self.title = title
        self.author = author
        self.date = date
        self.status = status
        self.isUnread = isUnread
        self.isStarred = isStarred
        self.comments = comments
        self.isPending = isPending
        self.feedTitle = feedTitle
    }
}
