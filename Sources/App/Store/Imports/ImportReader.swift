import PosternModel

/// Finds the items that a file refers to.
public struct ImportReader {
    let database: Database

    /// The UUID of the item that a file names by its UUID, or by the id that it had in the last file to bring it.
    public func uuid(of kind: ItemKind, reference: String, in account: AccountID) throws -> String? {
        if try database.exists("\(table: kind) WHERE account = \(account) AND uuid = \(reference)") { return reference }
        return try database.value(
            """
            SELECT uuid FROM \(table: kind) WHERE id =
                (SELECT item FROM sourceIDs WHERE account = \(account) AND kind = \(kind) AND sourceID = \(reference))
            """)
    }

    /// The posts that have an address on the web, by that address.
    public func postsByLink(in account: AccountID) throws -> [String: ItemID] {
        let pairs = try database.all(
            "SELECT link, id FROM posts WHERE account = \(account) AND link IS NOT NULL AND NOT deleted"
        ) { (try $0.next(String.self), try $0.next(ItemID.self)) }
        return Dictionary(pairs) { first, _ in first }
    }

    /// The posts that the account's server has, by their titles.
    public func syncedPostsByTitle(in account: AccountID) throws -> [String: [ItemID]] {
        let pairs = try database.all(
            "SELECT title, id FROM posts WHERE account = \(account) AND remoteID IS NOT NULL AND NOT deleted"
        ) { (try $0.next(String.self), [try $0.next(ItemID.self)]) }
        return Dictionary(pairs, uniquingKeysWith: +)
    }
}
