import PosternModel
import PosternStore

/// What helps a person to write a query, and to count its results.
extension ItemListing {
    /// The names that a filter can be given in the listing's accounts. Cancelling the caller interrupts it.
    public func names(for filter: SearchFilter) async throws -> SearchNames {
        try await store.base.readInBackground { [listing] in try $0.search.names(for: filter, in: listing) }
    }

    /// - Parameter names: The values of a filter that is not among these are not checked.
    public func problems(in query: SearchQuery, names: [SearchFilter: SearchNames]) -> [SearchProblem] {
        SearchProblem.all(in: query, for: Row.Content.kind, names: names, today: clock.today)
    }

    /// Checks every value, and reads on this thread to do so. It is for commands.
    public func problems(in query: SearchQuery) throws -> [SearchProblem] {
        var names: [SearchFilter: SearchNames] = [:]
        for filter in query.nameFilters {
            names[filter] = try store.base.read { try $0.search.names(for: filter, in: listing) }
        }
        return problems(in: query, names: names)
    }

    /// Reads on this thread. It is for commands.
    public func count(matching query: SearchQuery?) throws -> Int {
        try store.base.read { reader in
            guard let query else { return try reader.listings.count(of: listing) }
            return try reader.search.ids(matching: query, in: listing, now: clock.now, zone: clock.zone).count
        }
    }
}
