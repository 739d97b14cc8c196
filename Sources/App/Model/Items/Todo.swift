import FoundationEssentials

public typealias Todo = Item<TodoContent>

public struct TodoContent: ItemContent {
    public static let kind: ItemKind = .todo
    public static let priorities: ClosedRange<Int> = 1...9
    /// The whole numbers that JSON can hold exactly.
    public static let orders: ClosedRange<Int> = -(1 << 53)...(1 << 53)

    public static let fields: [ItemField<TodoContent>] = [
        ItemField(
            .title, \.title, .line, label: "Title",
            headings: ["task", "taskname", "todo", "subject", "summary", "name", "item"]),
        ItemField(
            .completed, \.isCompleted, .flag, label: "Done", aliases: ["done"],
            headings: ["done", "complete", "iscompleted", "isdone", "finished"]),
        ItemField(
            .completedAt, \.completedAt, .moment, label: "Done at",
            headings: ["completeddate", "datecompleted", "completiondate"]),
        ItemField(
            .created, \.created, .moment, label: "Created", headings: ["createdat", "createddate", "datecreated"]),
        ItemField(.start, \.start, .when, label: "Start", headings: ["startdate"]),
        ItemField(.due, \.due, .when, label: "Due", headings: ["duedate", "deadline", "dueon"]),
        ItemField(.priority, \.priority, .number(priorities), label: "Priority", headings: ["pri", "prio"]),
        ItemField(.list, \.list, .line, label: "List", headings: ["project", "listname"]),
        ItemField(.tags, \.tags, .words, label: "Tags", headings: ["tag", "labels"]),
        ItemField(.parent, \.parent, .reference, label: "Part of", key: "parentUUID"),
        ItemField(.recurrence, \.recurrence, .recurrence, label: "Repeats", headings: ["repeat", "rrule"]),
        ItemField(.post, \.post, .reference, label: "Post"),
        ItemField(.link, \.link, .line, label: "Link", headings: ["url"]),
        ItemField(.notes, \.notes, .text, label: "Notes", aliases: ["body"], headings: ["note", "details"]),
        ItemField(.reminders, \.reminders, .reminders, label: "Reminders"),
        ItemField(.acknowledged, \.acknowledged, .moment, label: "Reminder dismissed"),
        ItemField(.sortOrder, \.order, .number(orders), label: "Order"),
        ItemField(.postponedFrom, \.postponedFrom, .when, label: "Postponed from"),
        ItemField(.excludedDates, \.excludedDates, .dates, label: "Passes over"),
        ItemField(.tickOf, \.tickOf, .reference, label: "Tick of"),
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
    public var reminders: [Reminder] = []
    /// When a reminder was last dismissed in another program. Those up to then need not ring here.
    public var acknowledged: Date?
    /// Its place among its siblings when they are ordered by hand, lowest first.
    public var order: Int?
    /// The date that its series gave it, while this one date is postponed.
    public var postponedFrom: When?
    /// Later dates of its series that another program has excluded or done already.
    public var excludedDates: [When] = []
    /// The UUID of a repeating to-do, if this is the record of one of its ticks. A record is never sent to a server.
    public var tickOf: String?

    public init() {}

    public var label: String { title }
    public var isLocalRecord: Bool { tickOf != nil }

    public func translatingReferences(_ translate: (ItemKind, String) throws -> String?) -> TodoContent? { self }
}
