import PosternModel

public struct SavedSearchWriter {
    let database: Database

    /// Replaces any search of the same kind and name.
    public func save(_ search: SavedSearch) throws {
        try database.run(
            "REPLACE INTO savedSearches VALUES (\(search.kind), \(search.name), \(search.query), \(search.mutes))")
    }

    public func remove(_ search: SavedSearch) throws {
        try database.run("DELETE FROM savedSearches WHERE kind = \(search.kind) AND name = \(search.name)")
    }
}
