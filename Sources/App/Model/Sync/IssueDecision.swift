/// The edit that follows from the person's answer to a sync issue, and the conflicts that remain after it.
public struct IssueDecision<Content: ItemContent>: Hashable, Sendable {
    public private(set) var content: Content
    public private(set) var isDeleted: Bool
    public private(set) var conflicts: ItemConflicts

    public init(resolving state: ItemSyncState<Content>, with resolution: Resolution) throws(ResolutionError) {
        self.init(keeping: state)
        switch resolution {
        case .delete:
            isDeleted = true
        case .keep where conflicts.deletedBy != nil:
            conflicts.deletedBy = nil
        case .keep:
            conflicts = ItemConflicts()
        case .values(let values):
            try choose(values)
        }
    }

    /// Gives up the person's side: the item goes back to the other side's copy, or is deleted if there is none.
    ///
    /// - Parameter serverFields: The fields that the server keeps. The others are not given up.
    public init(discarding state: ItemSyncState<Content>, serverFields: Set<FieldName>) {
        self.init(yielding: state)
        guard state.isPending else { return }
        isDeleted = !state.outbox.isOnServer
        if !isDeleted, let base = state.outbox.base { content = content.taking(serverFields, from: base) }
    }

    /// Gives up the person's side only where it conflicts.
    public init(yielding state: ItemSyncState<Content>) {
        self.init(keeping: state)
        content = content.applying(conflicts.theirValues)
        conflicts = ItemConflicts()
    }

    private init(keeping state: ItemSyncState<Content>) {
        content = state.content
        isDeleted = state.isDeleted
        conflicts = state.conflicts
    }

    private mutating func choose(_ chosen: ItemRecord) throws(ResolutionError) {
        var values = chosen
        // Their body comes with their format.
        if let body = values[.body], body == conflicts.theirValues[.body] {
            values[.format] = conflicts.theirValues[.format]
        }
        for field in Content.fields {
            guard let value = values[field.name] else { continue }
            guard field.assign(&content, value) else { throw .wrongValue(field.name) }
        }
        conflicts.remove(Set(values.keys).pairingBodyWithFormat)
        isDeleted = false
    }
}
