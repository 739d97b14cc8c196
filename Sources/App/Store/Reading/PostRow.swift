import FoundationEssentials
import PosternModel

public struct PostRow: ItemRow {
    public typealias Content = PostContent

    public let place: ListPlace
    public let account: AccountID
    /// No more of it than a row could show.
    public let title: String
    public let author: String?
    public let date: Date?
    public let status: PostStatus
    public let isUnread: Bool
    public let isStarred: Bool
    public let comments: Int
    public let isPending: Bool

    public var id: ItemID { place.id }

    fileprivate static let columns: SQL = """
        account, substr(title, 1, 500), author, date, status, unread, starred, comments, \
        \(StoredItem<PostContent>.pending)
        """

    fileprivate init(place: ListPlace, row: inout Row) throws {
        self.place = place
        account = try row.next()
        title = try row.next()
        author = try row.next()
        date = try row.next()
        status = try row.next()
        isUnread = try row.next()
        isStarred = try row.next()
        comments = try row.next()
        isPending = try row.next()
    }
}

public enum PostOrder: String, CaseIterable, Codable, Sendable {
    /// Those without a date come last, in the order they came.
    case newest
    case oldest
    case title
}

extension Listing where Element == PostRow {
    public static func posts(in accounts: [AccountID], order: PostOrder = .newest) -> Listing {
        Listing(
            accounts: accounts, parts: [Part(condition: "TRUE")], key: order == .title ? "titleKey" : "dateKey",
            isReversed: order == .oldest,
            counter: { $0.posts }, columns: PostRow.columns, makeElement: PostRow.init)
    }

    /// Newest first.
    public static func posts(by author: Author, in accounts: [AccountID]) -> Listing {
        Listing(
            accounts: accounts, parts: [Part(condition: "authorID = \(author.id)")], key: "dateKey",
            columns: PostRow.columns, makeElement: PostRow.init)
    }
}
