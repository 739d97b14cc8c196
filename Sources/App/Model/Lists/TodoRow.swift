import FoundationEssentials

public struct TodoRow: ItemRow {
    public typealias Content = TodoContent

    /// How many to-dos stand directly beneath one, and how many of them are done.
    public struct Progress: Hashable, Sendable {
        public let done: Int
        public let total: Int

        public init(done: Int, total: Int) {
            self.done = done
            self.total = total
        }
    }

    public let place: ListPlace
    public let account: AccountID
    /// Cut to more than any row can show.
    public let title: String
    public let isCompleted: Bool
    public var completedAt: Date?
    /// Its own start, or its parent's if that is later. Nil once it is done.
    public var start: When?
    public var due: When?
    public var priority: Int?
    public var list: String?
    public var tags: [String] = []
    public var repeats: Bool = false
    public var hasReminders: Bool = false
    /// How far it is indented: 0 unless it is a subtask of an open to-do on the same list.
    public var depth: Int = 0
    public var parentTitle: String?
    public var progress: Progress = Progress(done: 0, total: 0)
    /// Whether its subtasks are out of sight.
    public var isFolded: Bool = false
    public var isPending: Bool = false

    public var id: ItemID { place.id }

    public init(place: ListPlace, account: AccountID, title: String, isCompleted: Bool) {
        self.place = place
        self.account = account
        self.title = title
        self.isCompleted = isCompleted
    }
}
