import PosternModel

/// Keeps what servers have lost.
public struct ServerLossWriter {
    let database: Database

    public func add<Content: ItemContent>(_ copy: LostCopy<Content>, in account: AccountID) throws {
        try database.run(
            """
            INSERT OR REPLACE INTO lostCopies VALUES (
                \(account), \(only: Content.kind), \(copy.remoteID), \(copy.item), \(try JSONColumn(copy.content.record)))
            """)
    }

    public func remove<Content: ItemContent>(_ copy: LostCopy<Content>) throws {
        try database.run(
            """
            DELETE FROM lostCopies
            WHERE kind = \(only: Content.kind) AND item = \(copy.item) AND remoteID IS \(copy.remoteID)
            """)
    }

    public func removeCopies<Content: ItemContent>(of item: Item<Content>, where isRemoved: (LostCopy<Content>) -> Bool)
        throws
    {
        for copy in try ServerLossReader(database: database).copies(of: item) where isRemoved(copy) { try remove(copy) }
    }

    /// Notes something to tell the person.
    public func note<Content: ItemContent>(_ loss: ServerLoss, of item: Item<Content>) throws {
        try database.run(
            "INSERT OR IGNORE INTO untoldLosses VALUES (\(item.account), \(only: Content.kind), \(item.id), \(loss))")
    }

    public func markTold(in account: AccountID) throws {
        try database.run("DELETE FROM untoldLosses WHERE account = \(account)")
    }
}
