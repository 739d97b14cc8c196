import FoundationEssentials
import PosternModel

extension Listing where Element == TodoRow {
    /// More than the distance between any two keys, even that of a to-do with no date.
    private static var beyondAllKeys: Int { 1 << 50 }

    /// Soonest first, then by priority, then in the order they were added.
    ///
    /// - Parameter completedLast: Whether the completed ones follow all that are open, or keep their place among them.
    public static func todos(
        in accounts: [AccountID], filter: TodoFilter = .all, includingCompleted: Bool, completedLast: Bool = false,
        now: Date = Date(),
        zone: Zone = .utc
    ) -> Listing {
        let shift = DueRange.key(zone.wallTime(at: now).date().wholeSeconds - now.wholeSeconds)
        func offset(completed: Bool) -> Int { completed && completedLast ? beyondAllKeys : 0 }
        func listing(_ parts: [Part], key: SQL) -> Listing {
            Listing(in: accounts, parts: parts, key: key)
        }
        func due(_ range: DueRange, completed: Bool) -> [Part] {
            guard includingCompleted || !completed else { return [] }
            return [
                Part(
                    condition: "completed = \(completed) AND timed = 0", shift: offset(completed: completed),
                    keys: range.local),
                Part(
                    condition: "completed = \(completed) AND timed = 1", shift: shift + offset(completed: completed),
                    keys: range.timed),
            ]
        }
        func nested(where condition: SQL) -> Listing {
            let parts = (includingCompleted ? [false, true] : [false]).flatMap { completed in
                [false, true].map {
                    Part(
                        condition: "\(condition) AND completed = \(completed) AND familyTimed = \($0)",
                        shift: ($0 ? shift : 0) + offset(completed: completed))
                }
            }
            var result = listing(parts, key: "familyKey")
            result.tieBreaker = "path"
            return result
        }
        func grouped(by grouping: TallyReader.Grouping, _ name: String, where condition: SQL) -> Listing {
            var result = nested(where: condition)
            result.counter = { database in
                let tally = try TallyReader(database: database).todos(by: grouping, named: name, in: accounts)
                return (includingCompleted ? tally?.total : tally?.open) ?? 0
            }
            return result
        }
        let today = zone.wallTime(at: now).day
        let tomorrow = today.adding(days: 1)
        switch filter {
        case .today:
            let open = due(DueRange(from: nil, before: tomorrow, zone: zone), completed: false)
            return listing(
                open + due(DueRange(from: today, before: tomorrow, zone: zone), completed: true), key: "dueKey")
        case .upcoming:
            let range = DueRange(from: tomorrow, before: nil, zone: zone)
            return listing(due(range, completed: false) + due(range, completed: true), key: "dueKey")
        case .overdue: return listing(due(.overdue(at: now, zone: zone), completed: false), key: "dueKey")
        case .list(let name): return grouped(by: .list, name, where: "list = \(name)")
        case .tag(let name):
            return grouped(by: .tag, name, where: "id IN (SELECT todo FROM todoTags WHERE tag = \(name))")
        case .all:
            var result = nested(where: "TRUE")
            result.counter = { database in
                let counts = try SummaryReader(database: database).counts(in: accounts)
                return includingCompleted ? counts.todos : counts.openTodos
            }
            return result
        case .done:
            var result = listing([Part(condition: "completed")], key: "doneKey")
            result.counter = { database in
                let counts = try SummaryReader(database: database).counts(in: accounts)
                return counts.todos - counts.openTodos
            }
            return result
        }
    }

    private init(in accounts: [AccountID], parts: [Part], key: SQL) {
        let columns: SQL = """
            account, substr(title, 1, 500), completed, due, priority, list, tags, recurrence IS NOT NULL, \
            max(length(path) / \(SubtaskOrder.idWidth) - 1, 0), \(ItemKind.todo.isPendingColumn)
            """
        self.init(accounts: accounts, parts: parts, key: key, columns: columns) { place, row in
            TodoRow(
                place: place, account: try row.next(), title: try row.next(), isCompleted: try row.next(),
                due: try row.next(), priority: try row.next(), list: try row.next(), tags: try row.next(),
                repeats: try row.next(), depth: try row.next(), isPending: try row.next())
        }
    }
}
