import FoundationEssentials
import PosternModel

/// A choice of to-dos to look at.
public enum TodoView: Hashable, Sendable {
    /// Due today, or earlier and still open.
    case today
    case upcoming
    case overdue
    case all
    /// The most recently finished first.
    case done
    case list(String)

    /// Whether subtasks stand beneath their parents, rather than at their own dates.
    public var showsFamilies: Bool {
        switch self {
        case .all, .list: true
        case .today, .upcoming, .overdue, .done: false
        }
    }
}

extension Listing where Element == TodoRow {
    /// Soonest first, then by priority, then in the order they came. Ticking one does not move it.
    public static func todos(
        in accounts: [AccountID], view: TodoView = .all, includingCompleted: Bool, now: Date = Date(), zone: Zone = .utc
    ) -> Listing {
        let shift = DueRange.key(zone.wallTime(at: now).date().wholeSeconds - now.wholeSeconds)
        func listing(_ parts: [Part], key: SQL) -> Listing {
            Listing(accounts: accounts, parts: parts, key: key, columns: TodoRow.columns, makeElement: TodoRow.init)
        }
        func due(_ range: DueRange, completed: Bool) -> [Part] {
            guard includingCompleted || !completed else { return [] }
            return [
                Part(condition: "completed = \(completed) AND timed = 0", keys: range.local),
                Part(condition: "completed = \(completed) AND timed = 1", shift: shift, keys: range.timed),
            ]
        }
        func families(where condition: SQL) -> Listing {
            let parts = (includingCompleted ? [false, true] : [false]).flatMap { completed in
                [false, true].map {
                    Part(
                        condition: "\(condition) AND completed = \(completed) AND familyTimed = \($0)",
                        shift: $0 ? shift : 0)
                }
            }
            var result = listing(parts, key: "familyKey")
            result.tie = "path"
            return result
        }
        let today = zone.wallTime(at: now).day
        let tomorrow = today.adding(days: 1)
        switch view {
        case .today:
            let open = due(DueRange(from: nil, before: tomorrow, zone: zone), completed: false)
            return listing(
                open + due(DueRange(from: today, before: tomorrow, zone: zone), completed: true), key: "dueKey")
        case .upcoming:
            let range = DueRange(from: tomorrow, before: nil, zone: zone)
            return listing(due(range, completed: false) + due(range, completed: true), key: "dueKey")
        case .overdue: return listing(due(.overdue(at: now, zone: zone), completed: false), key: "dueKey")
        case .list(let name): return families(where: "list = \(name)")
        case .all:
            var result = families(where: "TRUE")
            result.counter = { includingCompleted ? $0.todos : $0.openTodos }
            return result
        case .done:
            var result = listing([Part(condition: "completed")], key: "doneKey")
            result.counter = { $0.todos - $0.openTodos }
            return result
        }
    }
}

extension Reader {
    /// The names of the lists that hold a to-do.
    public func listNames(in accounts: [AccountID]) throws -> [String] {
        var names: Set<String> = []
        for account in accounts {
            var last = ""
            // Seeking from name to name costs the same however long the lists are.
            while let name: String = try database.value(
                "SELECT list FROM todos WHERE account = \(account) AND NOT deleted AND list > \(last) ORDER BY list LIMIT 1"
            ) {
                names.insert(name)
                last = name
            }
        }
        return names.sorted()
    }

    /// The to-dos directly beneath this one, in the order they came.
    public func subtasks(of todo: Todo) throws -> [Todo] {
        try stored(
            TodoContent.self, where: "account = \(todo.account) AND parent = \(todo.uuid) AND NOT deleted ORDER BY +id"
        ).map(\.item)
    }
}
