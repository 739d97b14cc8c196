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
    public let isPending: Bool

    public var id: ItemID { place.id }

    fileprivate static let columns: SQL = """
        account, substr(title, 1, 500), completed, due, priority, list, tags, \(StoredItem<TodoContent>.pending)
        """

    fileprivate init(place: ListPlace, row: inout Row) throws {
        self.place = place
        account = try row.next()
        title = try row.next()
        isCompleted = try row.next()
        due = try row.next()
        priority = try row.next()
        list = try row.next()
        tags = try row.next()
        isPending = try row.next()
    }
}

extension Listing where Element == TodoRow {
    /// Soonest first, then by priority, then in the order they came. Ticking one does not move it.
    public static func todos(in accounts: [AccountID], includingCompleted: Bool) -> Listing {
        Listing(
            accounts: accounts, condition: includingCompleted ? "TRUE" : "NOT completed", key: "sortKey",
            counter: { includingCompleted ? $0.todos : $0.openTodos }, columns: TodoRow.columns,
            makeElement: TodoRow.init)
    }
}
