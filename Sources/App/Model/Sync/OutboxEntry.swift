import FoundationEssentials

/// What is known of an item's copy on its server. It is stored only while there is something to send or to find out.
public struct OutboxEntry<Content: ItemContent>: Hashable, Sendable {
    /// The last copy that the server was known to have.
    public var base: Content?
    public var isOnServer: Bool
    /// Whether the second request of its creation is still to come.
    public var isUnfinished: Bool = false
    public var attempt: SendAttempt?
    public var state: OutboxState = .waiting
    /// Why the last attempt failed.
    public var reason: String?
    /// The time before which the server asked not to be sent this again.
    public var notBefore: Date?

    /// - Parameter serverCopy: Nil when the server does not have the item.
    public init(serverCopy: Content?) {
        base = serverCopy
        isOnServer = serverCopy != nil
    }

    /// Whether an item with this content has anything to send.
    public func differs(from content: Content, isDeleted: Bool, in sentFields: Set<FieldName>) -> Bool {
        guard isOnServer, let base else { return !isDeleted }
        return isDeleted || !sentFields.isDisjoint(with: content.differences(from: base))
    }

    /// Whether there is something to send or to find out. If not, the entry leaves the outbox, which is how an edit
    /// that was undone is never sent.
    public func isNeeded(for content: Content, isDeleted: Bool, sentFields: Set<FieldName>) -> Bool {
        attempt != nil || isUnfinished || differs(from: content, isDeleted: isDeleted, in: sentFields)
    }

    /// Lets the item go with the next sync, whatever stopped it.
    public mutating func clearFailure() {
        state = .waiting
        reason = nil
    }

    /// - Parameter isEditedSince: Whether the item has changed since the attempt. The new content then gets a turn of
    ///   its own, whatever the server thought of the old.
    public mutating func record(_ failure: SendFailure, isEditedSince: Bool, at now: Date) {
        switch failure {
        case .postponed(let reason, let wait, let isUndelivered):
            self.reason = reason
            notBefore = wait.map { now + $0 / .seconds(1) }
            if isUndelivered { attempt?.mayHaveArrived = false }
        case .refused(let reason):
            guard !isEditedSince else { return }
            state = .refused
            self.reason = reason
        case .held:
            if !isEditedSince { state = .held }
        case .uncertain:
            state = .uncertain
        case .notStored:
            attempt = nil
            if !isEditedSince { state = .notStored }
        }
    }

    /// The copy that both sides started from, allowing for a write that arrived though its reply did not. With no
    /// common past it is a blank item, so that only fields which both sides filled in can conflict.
    public func likelyBase(mine: Content, theirs: Content, fields: Set<FieldName>, render: HTMLRenderer) -> Content {
        let base = base ?? Content()
        guard let attempt else { return base }
        let sent = Content().applying(attempt.record)
        switch attempt.kind {
        case .delete:
            return base
        case .create:
            return sent
        case .update:
            // A field keeps the old base if the server still has that, or if both sides changed it whether or not
            // the write arrived.
            // It did arrive if merging it into theirs adds nothing.
            let withSent = Merge(base: base, mine: sent, theirs: theirs, fields: fields, render: render).content
            let missing = theirs.differences(from: sent).intersection(theirs.differences(from: withSent))
            let disputed = missing.intersection(fields).pairingBodyWithFormat
                .intersection(mine.differences(from: base).pairingBodyWithFormat)
            let theirChanges = theirs.differences(from: base).intersection(fields).pairingBodyWithFormat
            return base.taking(theirChanges.subtracting(disputed), from: sent)
        }
    }
}

/// `SyncIssue.State` explains these.
public enum OutboxState: String, FieldConvertible {
    case waiting, refused, held, uncertain, notStored
}
