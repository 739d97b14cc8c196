/// Which to-dos a list shows.
public enum TodoFilter: Hashable, Codable, Sendable {
    /// Due today, or earlier and still open; and those whose start has come.
    case today
    case upcoming
    case overdue
    /// Those that start after today, the soonest first.
    case later
    case all
    /// The most recently finished first.
    case done
    case list(String)
    case tag(String)

    /// Whether subtasks are listed beneath their parents, rather than at their own dates.
    public var nestsSubtasks: Bool {
        switch self {
        case .all, .list: true
        case .today, .upcoming, .overdue, .later, .done, .tag: false
        }
    }
}
