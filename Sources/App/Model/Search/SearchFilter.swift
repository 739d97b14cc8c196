/// The name before the colon in a term such as `tag:home`.
public enum SearchFilter: String, CaseIterable, Sendable {
    case `is`, tag, category, author, list, due, start, completed, date, priority, account, feed, folder

    /// The value that finds items in which the field is empty.
    public static let noValue: String = "none"

    public static func all(for kind: ItemKind) -> [SearchFilter] { allCases.filter { $0.applies(to: kind) } }

    /// As it is typed, with its colon.
    public var label: String { rawValue + ":" }

    /// Whether its values are names that items or accounts have, and not words of the language.
    public var takesName: Bool { [.tag, .category, .author, .list, .account, .feed, .folder].contains(self) }

    public var takesDate: Bool { [.due, .start, .completed, .date].contains(self) }

    /// Whether its value may start with `<` or `>`.
    public var takesComparison: Bool { takesDate || self == .priority }

    public func applies(to kind: ItemKind) -> Bool {
        switch self {
        case .is, .tag, .account: true
        case .category, .author, .date, .feed, .folder: kind == .post
        case .list, .due, .start, .completed, .priority: kind == .todo
        }
    }

    /// The values that it takes whatever the items hold.
    public func keywords(for kind: ItemKind) -> [String] {
        switch self {
        case .is where kind == .post: ["unread", "read", "starred", "page"] + PostStatus.allCases.map(\.rawValue)
        case .is: ["open", "done", "repeating"]
        case .tag, .category, .author, .list, .feed, .folder: [Self.noValue]
        case .due: ["today", "tomorrow", "week", "month", "overdue", "yesterday", "any", Self.noValue]
        case .start: ["today", "tomorrow", "week", "month", "yesterday", "any", Self.noValue]
        case .completed, .date: ["today", "yesterday", "week", "month", "any", Self.noValue]
        case .priority: TodoContent.priorities.map { String($0) } + ["any", Self.noValue]
        case .account: []
        }
    }
}
