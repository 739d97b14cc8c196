/// The tables that a query read, and their versions in the state that it saw.
public struct ReadSet: Hashable, Sendable {
    let tables: Set<String>
    let versions: TableVersions

    /// Whether running the query again could give another result. Versions older than the query's never say so.
    public func isStale(given latest: TableVersions) -> Bool {
        tables.contains { latest[$0] > versions[$0] }
    }
}
