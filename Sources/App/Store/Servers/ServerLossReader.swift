import PosternModel

/// What a server can do to an item that the person must be told of.
public enum ServerLoss: String, FieldConvertible {
    /// It no longer has the item, which has gone to the trash.
    case removal
    /// It has gone back to an earlier version.
    case reversion
}

/// What servers have lost.
public struct ServerLossReader {
    let database: Database

    /// The copies that had this id, the last to be lost first.
    public func copies<Content: ItemContent>(
        _ type: Content.Type, remoteID: String, in account: AccountID
    ) throws -> [LostCopy<Content>] {
        try copies(where: "account = \(account) AND remoteID = \(remoteID)")
    }

    /// The copies of an item, the last to be lost first.
    public func copies<Content: ItemContent>(of item: Item<Content>) throws -> [LostCopy<Content>] {
        try copies(where: "item = \(item.id)")
    }

    /// How many items the person has not been told of. One that was removed and is back does not count.
    public func untoldCount(of loss: ServerLoss, _ kind: ItemKind, in account: AccountID) throws -> Int {
        try database.count(
            """
            untoldLosses WHERE account = \(account) AND kind = \(only: kind) AND loss = \(loss)
                AND (SELECT deleted FROM \(table: kind) WHERE id = item) = \(loss == .removal)
            """)
    }

    private func copies<Content: ItemContent>(where condition: SQL) throws -> [LostCopy<Content>] {
        try database.all(
            """
            SELECT item, remoteID, content FROM lostCopies WHERE kind = \(only: Content.kind) AND \(condition)
            ORDER BY rowid DESC
            """
        ) { row in
            LostCopy(
                item: try row.next(), remoteID: try row.next(),
                content: Content().applying(try row.next(JSONColumn<ItemRecord>.self).value))
        }
    }
}
