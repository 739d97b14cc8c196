import FoundationEssentials

/// What an action on many posts needs to know about each. It holds no text.
public struct PostSummary: Identifiable, Hashable, Sendable {
    public let id: ItemID
    public let account: AccountID
    public let status: PostStatus
    public let date: Date?
    public let isUnread: Bool
    public let isStarred: Bool

    public init(id: ItemID, account: AccountID, status: PostStatus, date: Date?, isUnread: Bool, isStarred: Bool) {
        self.id = id
        self.account = account
        self.status = status
        self.date = date
        self.isUnread = isUnread
        self.isStarred = isStarred
    }
}
