import FoundationEssentials
import PosternModel

/// Keeps the trash and the history that a backup brings. None of it is ever sent.
public struct BackupWriter {
    let transaction: Transaction

    private var database: Database { transaction.database }

    /// The highest sequence number in the trash. Those of a file's entries are counted on from it.
    public func lastTrashSequence() throws -> Int { try database.value("SELECT max(id) FROM trash") ?? 0 }

    /// Puts an item that was added without sending into the trash. One whose time there is up starts it anew, so that
    /// an old backup is not emptied as it arrives.
    public func moveToTrash<Content: ItemContent>(
        _ type: Content.Type, _ id: ItemID, as removal: Removal, after lastSequence: Int
    ) throws {
        let added = try transaction.reader.items.stored(type, id)
        try transaction.itemTables.update(added, to: added.item.content, isDeleted: true, modified: added.item.modified)
        let keptUntil = removal.keptUntil.flatMap { $0 > transaction.now ? $0 : nil }
        try database.run(
            """
            UPDATE trash SET id = \(lastSequence + removal.sequence), reason = \(removal.reason),
                removed = \(removal.date), keptUntil = coalesce(\(keptUntil), keptUntil)
            WHERE kind = \(Content.kind) AND item = \(id)
            """)
    }

    /// Gives an item the versions that it lacks. One that has no history, and says what the newest does, takes them
    /// all as they are.
    ///
    /// - Returns: How many were added.
    public func add<Content: ItemContent>(_ chain: VersionChain, to type: Content.Type, _ id: ItemID) throws -> Int {
        let item = try transaction.reader.items.stored(type, id).item
        let here = try transaction.reader.backup.chain(of: item)
        let takesAll = here.older.isEmpty && here.newest.text == chain.newest.text
        guard let whole = takesAll ? chain : here.adding(chain) else { return 0 }
        try database.run("DELETE FROM versions WHERE kind = \(Content.kind) AND item = \(id)")
        try transaction.history.insert(whole.newest.header, of: item)
        for link in whole.older { try transaction.history.insert(link.header, delta: link.delta, of: item) }
        return whole.older.count - here.older.count
    }
}
