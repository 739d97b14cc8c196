import PosternModel

public struct DraftReader {
    let database: Database

    /// The drafts that were neither saved nor discarded, oldest first.
    public func all(in accounts: [AccountID]) throws -> [Draft] {
        try database.all(
            "SELECT id, kind, account, item, base, fields FROM drafts WHERE account IN (\(each: accounts)) ORDER BY rowid"
        ) { row in
            Draft(
                id: try row.next(), kind: try row.next(), account: try row.next(), item: try row.next(),
                base: try row.next(JSONColumn<ItemRecord>.self).value,
                values: try row.next(JSONColumn<[String: String]>.self).value)
        }
    }
}
