/// Joins what a server says about an item with what the person has done to it. A waiting edit is never overwritten.
///
/// Three versions are compared: the base, which the server was last known to have; mine; and theirs, which becomes
/// the next base. Each function takes the item's state and returns the state to keep.
public struct Reconciler<Content: ItemContent>: Sendable {
    public typealias State = ItemSyncState<Content>

    public struct Outcome: Hashable, Sendable {
        public let state: State
        /// Whether the server's copy held anything that was not known here.
        public let hasRemoteChanges: Bool
    }

    /// The request that a server has answered.
    public enum Write: Hashable, Sendable {
        case creation(Content)
        case update(Content, fields: Set<FieldName>)
    }

    private let support: Capabilities.Support
    private let baseHTML: String?
    private let render: HTMLRenderer

    /// - Parameters:
    ///   - support: What the server keeps of such items; nil if nothing.
    ///   - baseHTML: What the server made of the base's body, where it keeps Markdown or plain text only as HTML.
    public init(
        support: Capabilities.Support?, baseHTML: String? = nil, render: @escaping HTMLRenderer = { _, _ in nil }
    ) {
        self.baseHTML = baseHTML
        self.render = render
        self.support = support ?? Capabilities.Support(fields: [], isWritable: false)
    }

    /// Merges a copy that was pulled or fetched.
    public func merging(_ copy: ServerCopy<Content>, into current: State) -> Outcome {
        if current.isDeleted, !current.isPending { return restoring(current, from: copy, lost: current.content) }
        var state = current
        let theirs = keepingSource(in: copy, base: state.outbox.base)
        var base = state.outbox.likelyBase(mine: state.content, theirs: theirs, fields: support.fields, render: render)
        if !state.outbox.isOnServer {
            // The item has only moved, or its creation arrived though the reply did not.
            state.conflicts.deletedBy = nil
            state.outbox.clearFailure()
            state.outbox.isUnfinished = !copy.unfinishedFields.isEmpty
            base = base.taking(copy.unfinishedFields, from: theirs)
        }
        if copy.isReverted {
            // Joining these would take the newer lines out of the person's edit, as if someone had meant to.
            let edited = state.content.differences(from: base).intersection(theirs.differences(from: base))
            base = base.taking(edited.intersection([.body, .notes, .tags, .categories]), from: Content())
        }
        return merging(theirs, base: base, into: state)
    }

    /// Merges a copy that the server had lost and lists again. If the person has restored the item meanwhile, only
    /// their edits since the loss are left to send.
    ///
    /// - Parameters:
    ///   - lost: This copy as the server last had it.
    ///   - lastLost: The last of the item's copies that the server has lost. If that is a later one, its edits count.
    public func merging(_ copy: ServerCopy<Content>, foundAgain lost: Content, lastLost: Content?, into current: State)
        -> Outcome
    {
        var state = current
        if current.isDeleted, !current.isPending {
            guard let lastLost, lastLost != lost else { return restoring(current, from: copy, lost: lost) }
            state.content = state.content.taking(support.fields, from: lastLost)
            state.isDeleted = false
        }
        // Restoring made it a draft or held it, which must not withdraw what has been public all along.
        let cautions = [PostStatus.draft.fieldValue, CommentStatus.held.fieldValue]
        if state.conflicts.deletedBy == nil, cautions.contains(state.content.value(of: .status) ?? .null) {
            state.content = state.content.taking([.status], from: lost)
        }
        state.outbox.base = lost
        state.outbox.isOnServer = false
        if state.outbox.attempt?.kind == .create { state.outbox.attempt = nil }
        return merging(copy, into: state)
    }

    /// Merges the reply to a write. A field that was written takes the server's spelling, unless it has been edited
    /// since.
    public func merging(reply: ServerCopy<Content>, to write: Write, into current: State) -> State {
        var state = current
        let sent: Content
        let written: Set<FieldName>
        switch write {
        case .creation(let content):
            sent = content
            written = support.fields
            state.outbox.isUnfinished = !reply.unfinishedFields.isEmpty
        case .update(let content, let fields):
            sent = content
            written = fields.pairingBodyWithFormat.intersection(support.fields)
            state.outbox.isUnfinished = false
        }
        let stillToSend = state.content.differences(from: sent).pairingBodyWithFormat.union(reply.unfinishedFields)
        state.content = state.content.taking(written.subtracting(stillToSend), from: reply.content)
        state.outbox.clearFailure()
        return merging(reply.content, base: sent.taking(written, from: reply.content), into: state).state
    }

    /// Takes in that the server no longer has the item. It is deleted here too, unless it has an edit to send.
    ///
    /// - Returns: Nil when that was known already.
    public func mergingDeletion(into current: State) -> State? {
        guard current.outbox.isOnServer else { return nil }
        var state = current
        let isEdited = state.isPending && !state.isDeleted
        if !isEdited {
            // A question about the person's own deletion is asked again if the server was only hiding the item.
            state.conflicts = ItemConflicts(deletedBy: state.conflict == .deletedHere ? .person : nil)
            state.isDeleted = true
            state.outbox.attempt = nil
        } else if state.outbox.attempt?.kind == .delete {
            // It was our own deletion, which the person has undone since.
            state.outbox.attempt = nil
        } else {
            // The base and any unanswered update are kept, in case the item has only moved.
            state.conflicts.deletedBy = .server
        }
        state.outbox.isOnServer = false
        state.outbox.isUnfinished = false
        state.outbox.clearFailure()
        return updatingPending(state)
    }

    /// An item that was deleted on both sides is back on the server.
    private func restoring(_ current: State, from copy: ServerCopy<Content>, lost: Content) -> Outcome {
        let content = current.content.taking(support.fields, from: keepingSource(in: copy, base: lost))
        let state = State(
            content: content, isDeleted: false, isPending: false, outbox: OutboxEntry(serverCopy: content),
            conflicts: ItemConflicts(deletedBy: current.conflicts.deletedBy == .person ? .person : nil))
        return Outcome(state: state, hasRemoteChanges: true)
    }

    /// A server may keep a body only as the HTML that was made of it. While that is unchanged, so is the source.
    private func keepingSource(in copy: ServerCopy<Content>, base: Content?) -> Content {
        guard let base, copy.hasSameOriginal, copy.content.value(of: .format) != base.value(of: .format) else {
            return copy.content
        }
        return copy.content.taking([.body, .format], from: base)
    }

    private func merging(_ theirs: Content, base: Content, into current: State) -> Outcome {
        let theirChanges = theirs.differences(from: base).intersection(support.fields)
        let mine = current.content.taking(support.serverSetFields, from: theirs)
        let isKnownBase = baseHTML != nil && current.outbox.base.map(Body.init(of:)) == Body(of: base)
        func joining(_ version: Content) -> Merge<Content> {
            Merge(
                base: base, mine: version, theirs: theirs, fields: support.fields,
                baseHTML: isKnownBase ? baseHTML : nil, render: render)
        }
        let merge = joining(mine)

        var state = current
        state.content = merge.content
        if !theirChanges.isEmpty {
            state.conflicts.remove(theirChanges.subtracting(merge.content.differences(from: theirs)))
            let open = state.conflicts.follow(theirChanges, of: mine) { joining($0).theirContent }
            state.conflicts.add(merge.conflicts.subtracting(open), theirs: merge.theirContent)
            state.conflicts.removeAgreed(with: merge.content)
        }
        // Someone has edited what the person deleted, so it comes back until the person chooses.
        if state.isDeleted, !theirChanges.isSubset(of: support.serverSetFields) {
            state.isDeleted = false
            state.conflicts.deletedBy = .person
        }
        state.outbox.base = theirs
        state.outbox.isOnServer = true
        state.outbox.attempt = nil
        return Outcome(state: updatingPending(state), hasRemoteChanges: !theirChanges.isEmpty)
    }

    private func updatingPending(_ current: State) -> State {
        var state = current
        state.isPending = state.outbox.isNeeded(
            for: state.content, isDeleted: state.isDeleted, sentFields: support.sentFields)
        return state
    }
}
