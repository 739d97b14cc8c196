/// How All or a list is sorted. Subtasks keep their own order beneath their parent. The raw values are stored.
public enum TodoOrder: String, CaseIterable, FieldConvertible, Sendable {
    /// Soonest first, then by priority, then in the order they were added.
    case due
    /// Highest first, then soonest.
    case priority
    case title
    /// As the person has arranged them, and otherwise oldest first.
    case manual
}
