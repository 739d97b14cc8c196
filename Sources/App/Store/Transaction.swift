import FoundationEssentials
import PosternModel

/// Changes that commit together, by subject. It is valid only inside the closure that `Store` hands it to.
public final class Transaction {
    /// Reads what is stored, with this transaction's changes so far.
    public let reader: Reader
    /// The time of every change in this transaction.
    public let now: Date

    /// What the trash and the history record as the cause of a change.
    private(set) var origin: ChangeOrigin = .edit
    var droppedSides: HistoryWriter.DroppedSides = [:]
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
    public var bulk: BulkWriter { BulkWriter(transaction: self) }
    public var outline: OutlineWriter { OutlineWriter(transaction: self) }
    public var alarms: AlarmWriter { AlarmWriter(transaction: self) }
    public var drafts: DraftWriter { DraftWriter(transaction: self) }
    public var feeds: FeedWriter { FeedWriter(transaction: self) }
    public var articles: ArticleWriter { ArticleWriter(transaction: self) }
    public var savedSearches: SavedSearchWriter { SavedSearchWriter(database: database) }
    public var trash: TrashWriter { TrashWriter(transaction: self) }
    public var history: HistoryWriter { HistoryWriter(transaction: self) }
    public var undo: UndoRecorder { UndoRecorder(transaction: self) }
    public var imports: ImportWriter { ImportWriter(transaction: self) }
    public var backup: BackupWriter { BackupWriter(transaction: self) }
    public var outbox: OutboxWriter { OutboxWriter(transaction: self) }
    public var conflicts: ConflictWriter { ConflictWriter(transaction: self) }
    public var syncedItems: SyncedItemWriter { SyncedItemWriter(transaction: self) }
    public var serverLosses: ServerLossWriter { ServerLossWriter(database: database) }
    public var servers: ServerStateWriter { ServerStateWriter(database: database) }

    var itemTables: ItemTableWriter { ItemTableWriter(transaction: self) }
    var database: Database { reader.database }

    /// Runs `body`, whose changes are recorded as having this origin. Any others are the person's edits.
    public func withOrigin<Value>(_ origin: ChangeOrigin, _ body: () throws -> Value) rethrows -> Value {
        let outer = self.origin
        self.origin = origin
        defer { self.origin = outer }
        return try body()
    }

    /// Brings the history, the search index and the order of subtasks up to date with the items.
    func updateDerivedData() throws {
        try history.flush()
        try subtaskOrder.update(in: database)
        try searchIndex.flush(in: database)
    }
}
