import PosternModel

/// The searches that have been given a name. They belong to no account, since a search looks in all.
public struct SavedSearchReader {
    let database: Database

    /// In alphabetical order.
    public func all(of kind: ItemKind) throws -> [SavedSearch] {
        try database.all("SELECT name, query, mutes FROM savedSearches WHERE kind = \(kind) ORDER BY lower(name), name")
        {
            SavedSearch(kind: kind, name: try $0.next(), query: try $0.next(), mutes: try $0.next())
        }
    }
}
