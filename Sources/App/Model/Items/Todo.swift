import FoundationEssentials

public typealias Todo = Item<TodoContent>

public struct TodoContent: ItemContent {
    public static let kind: ItemKind = .todo
    public static let priorities: ClosedRange<Int> = 1...9

    public static let fields: [ItemField<TodoContent>] = [
        ItemField(.title, \.title), ItemField(.completed, \.isCompleted), ItemField(.completedAt, \.completedAt),
        ItemField(.created, \.created), ItemField(.start, \.start), ItemField(.due, \.due),
        ItemField(.priority, \.priority),
        ItemField(.list, \.list), ItemField(.tags, \.tags), ItemField(.parent, \.parent),
        ItemField(.recurrence, \.recurrence),
        ItemField(.post, \.post), ItemField(.link, \.link), ItemField(.notes, \.notes),
    ]

    public var title: String = ""
    public var notes: String = ""
    public var isCompleted: Bool = false
    public var completedAt: Date?
    public var created: Date?
    public var start: When?
    public var due: When?
    /// From 1, the highest, to 9.
    public var priority: Int?
    public var list: String?
    public var tags: [String] = []
    /// The UUID of the to-do that this is a step of. Every file and server that has subtasks names them so.
    public var parent: String?
    /// An iCalendar rule, such as `FREQ=WEEKLY`.
    public var recurrence: String?
    /// The UUID of the post that this was made from, in any account.
    public var post: String?
    public var link: String?

    public init() {}

    public var label: String { title }

    public func translatingReferences(_ translate: (ItemKind, String) throws -> String?) -> TodoContent? { self }
}
