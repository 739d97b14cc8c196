public struct TodoRow: ItemRow {
    public typealias Content = TodoContent

    public let place: ListPlace
    public let account: AccountID
    /// Cut to more than any row can show.
    public let title: String
    public let isCompleted: Bool
    public let due: When?
    public let priority: Int?
    public let list: String?
    public let tags: [String]
    public let repeats: Bool
    /// How deeply it is nested: 0 unless it is a subtask.
    public let depth: Int
    public let isPending: Bool

    public var id: ItemID { place.id }

    public init(
        place: ListPlace, account: AccountID, title: String, isCompleted: Bool, due: When?, priority: Int?,
        list: String?, tags: [String], repeats: Bool, depth: Int, isPending: Bool
    ) {
        self.place = place
        self.account = account
        self.title = title
        self.isCompleted = isCompleted
        self.due = due
        self.priority = priority
        self.list = list
        self.tags = tags
        self.repeats = repeats
        self.depth = depth
        self.isPending = isPending
    }
}
