import PosternCalendar
import PosternModel

/// What ticking, skipping or reopening did to the to-dos that repeat. Of the others there is nothing to say.
public struct TickOutcome: Equatable, Sendable {
    public enum Result: Equatable, Sendable {
        /// - Parameter isBehind: Whether that date too is past.
        case moved(to: When, isBehind: Bool)
        /// It is done for good. One whose rule cannot be read stays as it was, since other programs may follow it.
        case ended(SeriesEnd)
        case takenBack(to: When?)
        /// A tick that later ones have followed has become a to-do of its own.
        case setApart
    }

    public struct Entry: Equatable, Sendable {
        public let title: String
        public let result: Result
    }

    public var entries: [Entry] = []
    /// How many to-dos there was nothing to do to.
    public var unchanged: Int = 0

    /// Whether any stayed as it was because of its rule.
    public var hasRefusal: Bool { entries.contains { $0.result == .ended(.unreadableRule) } }

    mutating func add(_ result: Result, of todo: TodoContent) {
        entries.append(Entry(title: todo.title, result: result))
    }
}
