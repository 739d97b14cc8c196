import PosternModel

/// How many to-dos fall due in each stretch of 18 hours, so that a view is counted without walking all of it.
enum DueCounts {
    /// A stretch is the values of `dueKey` that differ only in their lowest 20 bits.
    private static let bits: Int = 20

    /// Whole stretches come from the table, and only the two ends from the index.
    ///
    /// - Parameter condition: About `completed` and `timed` alone.
    static func count(_ keys: Range<Int>, where condition: SQL, in account: AccountID, of database: Database) throws
        -> Int
    {
        let first = (keys.lowerBound - 1) >> bits + 1
        let end = keys.upperBound >> bits
        let lower = min(first << bits, keys.upperBound)
        func walk(from start: Int, before end: Int) -> SQL {
            "SELECT count(*) FROM todos WHERE account = \(account) AND NOT deleted AND \(condition) AND dueKey >= \(start) AND dueKey < \(end)"
        }
        return try database.value(
            """
            SELECT (\(walk(from: keys.lowerBound, before: lower))) + (\(walk(from: max(end << bits, lower), before: keys.upperBound)))
                + coalesce(sum(total), 0)
            FROM dueCounts WHERE account = \(account) AND \(condition) AND stretch >= \(first) AND stretch < \(end)
            """) ?? 0
    }
}
