import FoundationEssentials
import PosternModel

/// Keeps what a file brings besides the person's own items.
public struct ImportWriter {
    let transaction: Transaction

    /// Adds an item that someone else wrote. It gets no outbox entry, so it is never sent.
    public func addWithoutSending<Content: ItemContent>(
        _ content: Content, to account: AccountID, uuid: String, modified: Date?
    ) throws -> ItemID {
        try transaction.itemTables.insert(content, account: account, uuid: uuid, modified: modified)
    }

    /// Remembers the id that an item has in the file, so that a later file can point at it.
    public func setSourceID(_ sourceID: String, of kind: ItemKind, _ id: ItemID, in account: AccountID) throws {
        try transaction.database.run(
            "INSERT OR REPLACE INTO sourceIDs VALUES (\(account), \(kind), \(sourceID), \(id))")
    }

    /// An item that a server has keeps the server's text instead, against which its edits are made.
    public func setOriginal(_ original: String, of kind: ItemKind, _ id: ItemID) throws {
        try transaction.database.run(
            "UPDATE \(table: kind) SET original = \(original) WHERE id = \(id) AND remoteID IS NULL")
    }
}
