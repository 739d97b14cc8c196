/// The queries, by subject. It is valid only inside the closure that `Store` hands it to.
public struct Reader {
    let database: Database
    let sessionLogins: SessionLogins

    public var accounts: AccountReader { AccountReader(database: database, sessionLogins: sessionLogins) }
    public var authors: AuthorReader { AuthorReader(database: database) }
    public var items: ItemReader { ItemReader(database: database) }
    public var bodiless: BodilessReader { BodilessReader(items: items) }
    public var summaries: SummaryReader { SummaryReader(database: database) }
    public var tallies: TallyReader { TallyReader(database: database) }
    public var savedSearches: SavedSearchReader { SavedSearchReader(database: database) }
    public var permissions: PermissionReader { PermissionReader(database: database, accounts: accounts) }
    public var listings: ListingReader { ListingReader(database: database) }
    public var outline: OutlineReader { OutlineReader(database: database) }
    public var alarms: AlarmReader { AlarmReader(database: database) }
    public var search: SearchReader { SearchReader(database: database) }
    public var feeds: FeedReader { FeedReader(database: database) }
    public var articles: ArticleReader { ArticleReader(database: database) }
    public var drafts: DraftReader { DraftReader(database: database) }
    public var trash: TrashReader { TrashReader(database: database) }
    public var history: HistoryReader { HistoryReader(database: database) }
    public var imports: ImportReader { ImportReader(database: database) }
    public var backup: BackupReader { BackupReader(database: database) }
    public var outbox: OutboxReader { OutboxReader(database: database) }
    public var syncIssues: SyncIssueReader { SyncIssueReader(database: database) }
    public var syncedItems: SyncedItemReader { SyncedItemReader(database: database) }
    public var serverLosses: ServerLossReader { ServerLossReader(database: database) }
    public var servers: ServerStateReader { ServerStateReader(database: database) }
}
