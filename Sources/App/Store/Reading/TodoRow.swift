import PosternModel

public struct TodoRow: ItemRow {
    public typealias Content = TodoContent

    public let place: ListPlace
    public let account: AccountID
    /// No more of it than a row could show.
    public let title: String
    public let isCompleted: Bool
    public let due: When?
    public let priority: Int?
    public let list: String?
    public let tags: [String]
    public let repeats: Bool
    /// How many to-dos it is beneath.
    public let depth: Int
    public let isPending: Bool

    public var id: ItemID { place.id }

    static let columns: SQL = """
        account, substr(title, 1, 500), completed, due, priority, list, tags, recurrence IS NOT NULL, \
        length(path) / \(Families.step) - 1, \(StoredItem<TodoContent>.pending)
        """

    init(place: ListPlace, row: inout Row) throws {
        self.place = place
        account = try row.next()
        title = try row.next()
        isCompleted = try row.next()
        due = try row.next()
        priority = try row.next()
        list = try row.next()
        tags = try row.next()
        repeats = try row.next()
        depth = max(try row.next(), 0)
        isPending = try row.next()
    }
}
