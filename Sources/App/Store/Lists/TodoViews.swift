import FoundationEssentials
import PosternModel

/// Which ranges of which index make up each view of the to-dos, and which counters count it.
struct TodoViews {
    private typealias Part = Listing<TodoRow>.Part

    /// More than the distance between any two keys, even that of a to-do with no date.
    private static let beyondAllKeys: Int = 1 << 50

    let accounts: [AccountID]
    let includesCompleted: Bool
    let putsCompletedLast: Bool
    let now: Date
    let zone: Zone

    // MARK: By date

    var today: Listing<TodoRow> {
        let day = zone.wallTime(at: now).day
        let tomorrow = day.adding(days: 1)
        let due = byDate(
            open: DueRange(from: nil, before: tomorrow, zone: zone),
            completed: DueRange(from: day, before: tomorrow, zone: zone))
        let hasStarted: SQL = "NOT completed AND start IS NOT NULL AND \(afterToday.startsBefore)"
        let started = Listing(
            in: accounts, parts: parts(hasStarted, timed: "timed", within: afterToday.includingUndated), key: "dueKey")
        var both = Listing(in: accounts, parts: due.parts + started.parts, key: "dueKey")
        both.counter = { database in
            let listings = ListingReader(database: database)
            return try listings.count(of: due) + listings.count(of: started)
        }
        return both
    }

    var upcoming: Listing<TodoRow> { byDate(open: afterToday, completed: afterToday) }

    var overdue: Listing<TodoRow> { byDate(open: .overdue(at: now, zone: zone), completed: nil) }

    var later: Listing<TodoRow> {
        var listing = Listing(
            in: accounts, parts: parts("TRUE", timed: "waitTimed", within: afterToday), key: "waitKey")
        listing.tieBreaker = "path"
        listing.counter = { try OutlineReader(database: $0).laterCount(in: accounts, now: now, zone: zone) }
        return listing
    }

    var done: Listing<TodoRow> {
        var listing = Listing(in: accounts, parts: [Part(condition: "completed")], key: "doneKey")
        listing.counter = { database in
            let counts = try SummaryReader(database: database).counts(in: accounts)
            return counts.todos - counts.openTodos
        }
        return listing
    }

    private func byDate(open: DueRange, completed: DueRange?) -> Listing<TodoRow> {
        var parts = parts("completed = 0", timed: "timed", within: open)
        if includesCompleted, let completed {
            parts += self.parts("completed = 1", timed: "timed", within: completed, offset: offset(completed: true))
        }
        var listing = Listing(in: accounts, parts: parts, key: "dueKey")
        listing.counter = { [parts] database in
            var total = 0
            for account in accounts {
                for part in parts {
                    guard let keys = part.keys else { continue }
                    total += try DueCounts.count(keys, where: part.condition, in: account, of: database)
                }
            }
            return total
        }
        return listing
    }

    // MARK: All, a list or a tag

    func group(_ view: TodoFilter, arrangedIn order: TodoOrder?) -> Listing<TodoRow> {
        let hidden: [Hiding] = order != nil && view.nestsSubtasks ? [.folded, .tick] : [.tick]
        let shown = Hiding.allCases.filter { !hidden.contains($0) }
        var condition: SQL = "\(Self.membership(of: view)) AND hidden IN (\(each: shown))"
        if order != nil { condition = "\(condition) AND \(afterToday.startsBefore)" }
        var listing = order ?? .due == .due ? byFamily(where: condition) : bySortKey(of: view, where: condition)
        listing.counter = { database in
            let counts = HiddenCounts(accounts: accounts, database: database)
            let waiting = order == nil ? 0 : try counts.waiting(in: view, during: afterToday, hidden: shown)
            return try total(of: view, in: database) - counts.count(hidden, in: view, completed: states) - waiting
        }
        return listing
    }

    private static func membership(of view: TodoFilter) -> SQL {
        switch view {
        case .list(let name): "list = \(name)"
        case .tag(let name): "id IN (SELECT todo FROM todoTags WHERE tag = \(name))"
        case .today, .upcoming, .overdue, .later, .all, .done: "TRUE"
        }
    }

    private func byFamily(where condition: SQL) -> Listing<TodoRow> {
        let parts = states.flatMap { isCompleted in
            self.parts(
                "\(condition) AND completed = \(isCompleted)", timed: "familyTimed", within: nil,
                offset: offset(completed: isCompleted))
        }
        var listing = Listing(in: accounts, parts: parts, key: "familyKey")
        listing.tieBreaker = "path"
        return listing
    }

    /// The completed ones always come last.
    private func bySortKey(of view: TodoFilter, where condition: SQL) -> Listing<TodoRow> {
        let part = Part(condition: "\(condition) AND \(view.keyColumn) IS NOT NULL", keys: 0..<states.count)
        var listing = Listing(in: accounts, parts: [part], key: "completed")
        listing.tieBreaker = view.keyColumn
        return listing
    }

    /// Counting those that are out of sight.
    private func total(of view: TodoFilter, in database: Database) throws -> Int {
        func tally(_ grouping: TallyReader.Grouping, _ name: String) throws -> Int {
            let tally = try TallyReader(database: database).todos(by: grouping, named: name, in: accounts)
            return (includesCompleted ? tally?.total : tally?.open) ?? 0
        }
        switch view {
        case .list(let name): return try tally(.list, name)
        case .tag(let name): return try tally(.tag, name)
        case .today, .upcoming, .overdue, .later, .all, .done:
            let counts = try SummaryReader(database: database).counts(in: accounts)
            return includesCompleted ? counts.todos : counts.openTodos
        }
    }

    // MARK: Parts

    private var afterToday: DueRange { .afterToday(at: now, zone: zone) }

    /// The values of `completed` that are listed.
    private var states: [Bool] { includesCompleted ? [false, true] : [false] }

    private func offset(completed: Bool) -> Int { completed && putsCompletedLast ? Self.beyondAllKeys : 0 }

    /// A part for the days and the times on the local clock, and one for the moments.
    ///
    /// - Parameter timed: The column that tells them apart.
    private func parts(_ condition: SQL, timed: SQL, within range: DueRange?, offset: Int = 0) -> [Part] {
        let shift = DueRange.key(zone.offset(now))
        return [
            Part(condition: "\(condition) AND \(timed) = 0", shift: offset, keys: range?.local),
            Part(condition: "\(condition) AND \(timed) = 1", shift: offset + shift, keys: range?.timed),
        ]
    }
}
