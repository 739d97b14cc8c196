/// All that this computer knows about one item and its server: what sync decides from, and what it decides.
public struct ItemSyncState<Content: ItemContent>: Hashable, Sendable {
    public var content: Content
    public var isDeleted: Bool
    /// Whether `outbox` is stored, because there is something to send or to find out.
    public var isPending: Bool
    public var outbox: OutboxEntry<Content>
    public var conflicts: ItemConflicts

    public init(
        content: Content, isDeleted: Bool, isPending: Bool, outbox: OutboxEntry<Content>, conflicts: ItemConflicts
    ) {
        self.content = content
        self.isDeleted = isDeleted
        self.isPending = isPending
        self.outbox = outbox
        self.conflicts = conflicts
    }

    /// A deleted item shows none. Its conflicts are kept, in case the deletion is undone.
    public var conflict: Conflict? { isDeleted ? nil : conflicts.conflict(with: content) }
}
