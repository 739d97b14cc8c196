/// What an action on many to-dos needs to know about each. It holds no text.
public struct TodoSummary: Identifiable, Hashable, Sendable {
    public let id: ItemID
    public let account: AccountID
    public let isCompleted: Bool

    public init(id: ItemID, account: AccountID, isCompleted: Bool) {
        self.id = id
        self.account = account
        self.isCompleted = isCompleted
    }
}
