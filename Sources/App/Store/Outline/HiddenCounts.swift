import PosternModel

/// How many to-dos of All, of each list and of each tag are out of sight, or have a start. Those with the same start
/// share a counter, so nothing has to be written when a day begins.
struct HiddenCounts {
    let accounts: [AccountID]
    let database: Database

    /// The open to-dos whose start is within `range`.
    ///
    /// - Parameter view: All, a list or a tag.
    func waiting(in view: TodoFilter, during range: DueRange, hidden: [Hiding] = [.shown, .folded]) throws -> Int {
        try Self.starts(in: range, hidden: hidden).reduce(0) { try $0 + total(in: view, where: $1) }
    }

    /// The same for each list, or each tag.
    func waiting(by grouping: TallyReader.Grouping, during range: DueRange) throws -> [String: Int] {
        var counts: [String: Int] = [:]
        for condition in Self.starts(in: range, hidden: [.shown, .folded]) {
            // Going from name to name lets SQLite seek past the starts that have come.
            try database.forEach(
                """
                SELECT name, sum(hiddenCounts.total) FROM tallies CROSS JOIN hiddenCounts USING (account, subject, name)
                WHERE account IN (\(each: accounts)) AND subject = \(grouping) AND \(condition) GROUP BY name
                """
            ) { row in
                let name: String = try row.next()
                counts[name, default: 0] += try row.next(Int.self)
            }
        }
        return counts
    }

    /// - Parameter view: All, a list or a tag.
    func count(_ hidden: [Hiding], in view: TodoFilter, completed: [Bool]) throws -> Int {
        try total(in: view, where: "completed IN (\(each: completed)) AND hidden IN (\(each: hidden))")
    }

    private static func starts(in range: DueRange, hidden: [Hiding]) -> [SQL] {
        [(false, range.local), (true, range.timed)].map { isTimed, keys in
            """
            completed = 0 AND hidden IN (\(each: hidden)) AND waitTimed = \(isTimed) \
            AND waitKey >= \(keys.lowerBound) AND waitKey < \(keys.upperBound)
            """
        }
    }

    private func total(in view: TodoFilter, where condition: SQL) throws -> Int {
        let subject: SQL =
            switch view {
            case .list(let name): "subject = 'list' AND name = \(name)"
            case .tag(let name): "subject = 'tag' AND name = \(name)"
            case .today, .upcoming, .overdue, .later, .all, .done: "subject = 'all' AND name = ''"
            }
        return try database.value(
            "SELECT sum(total) FROM hiddenCounts WHERE account IN (\(each: accounts)) AND \(subject) AND \(condition)")
            ?? 0
    }
}
