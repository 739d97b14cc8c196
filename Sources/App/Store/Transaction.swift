import FoundationEssentials
import PosternModel

/// Changes that commit together, by subject. It is valid only inside the closure that `Store` hands it to.
public final class Transaction {
    /// Reads what is stored, with this transaction's changes so far.
    public let reader: Reader
    /// The time of every change in this transaction.
    public let now: Date

    var accountCache: [AccountID: Account] = [:]
    var searchIndex: SearchIndex = SearchIndex()
    var subtaskOrder: SubtaskOrder = SubtaskOrder()
    /// Nil unless changes are being recorded for undo.
    var recordedChanges: [Change]?

    init(reader: Reader, now: Date) {
        self.reader = reader
        self.now = now
    }

    public var accounts: AccountWriter { AccountWriter(transaction: self) }
    public var authors: AuthorWriter { AuthorWriter(database: database) }
    public var items: ItemWriter { ItemWriter(transaction: self) }
    public var drafts: DraftWriter { DraftWriter(transaction: self) }
    public var undo: UndoRecorder { UndoRecorder(transaction: self) }
    public var imports: ImportWriter { ImportWriter(transaction: self) }
    public var outbox: OutboxWriter { OutboxWriter(transaction: self) }
    public var conflicts: ConflictWriter { ConflictWriter(database: database) }
    public var syncedItems: SyncedItemWriter { SyncedItemWriter(transaction: self) }
    public var servers: ServerStateWriter { ServerStateWriter(database: database) }

    var itemTables: ItemTableWriter { ItemTableWriter(transaction: self) }
    var database: Database { reader.database }

    /// Brings the search index and the order of subtasks up to date with the items.
    func updateDerivedData() throws {
        try subtaskOrder.update(in: database)
        try searchIndex.flush(in: database)
    }
}
