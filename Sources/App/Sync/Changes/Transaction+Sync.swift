import PosternStore

/// What sync does inside a transaction. Each of these reads an item's state, decides, and tells the store what to keep.
extension Transaction {
    public var incoming: IncomingChanges { IncomingChanges(transaction: self) }
    public var syncIssues: SyncIssueResolver { SyncIssueResolver(transaction: self) }

    var outgoing: OutgoingChanges { OutgoingChanges(transaction: self) }
}
