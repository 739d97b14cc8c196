import FoundationEssentials
import PosternModel
import PosternStore

/// Works out what to send of an item, and notes each step of sending it. The person may edit it between any two.
struct OutgoingChanges {
    let transaction: Transaction

    private var reader: Reader { transaction.reader }

    /// Nil when the item has nothing to send, or is not ready. A comment is not before its post and parent are sent.
    func change<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws -> OutgoingChange<Content>? {
        guard try reader.outbox.isReady(Content.kind, id, at: transaction.now) else { return nil }
        let current = try reader.items.stored(type, id)
        let item = current.item
        let entry = try reader.outbox.entry(of: current)
        guard let content = try sendableContent(of: current, isNew: !entry.isOnServer) else { return nil }

        let original = try reader.syncedItems.original(of: item)
        var fields = try transaction.accounts.support(for: Content.kind, in: item.account)?.sentFields ?? []
        var serverCopy: RemoteItem<Content>?
        if entry.isOnServer, let base = entry.base, let remoteID = item.remoteID {
            let changed = item.content.differences(from: base).intersection(fields)
            fields = changed.contains(.format) ? changed.pairingBodyWithFormat : changed
            serverCopy = RemoteItem(
                id: remoteID, content: try serverContent(of: base, in: item.account) ?? base,
                version: try reader.syncedItems.version(of: item), original: original)
        }
        let lostCopies = try serverCopy == nil ? lostCopies(of: item) : []
        if !lostCopies.isEmpty, !current.isDeleted, !fields.contains(.status), Self.isHiddenComment(content) {
            try refuse(current, because: "The server has lost this comment and cannot hold it. Approve it to send it.")
            return nil
        }
        let unanswered = try entry.attempt.map { try unansweredWrite($0, of: content, in: item.account) }
        var pictures = OutgoingPictures()
        if !current.isDeleted, let post = content as? PostContent {
            let serverCopies = (lostCopies.map(\.content) + [entry.base]).compactMap { $0 as? PostContent }
            // The pictures of a new post are attached to it in the second half of its creation.
            let shown = entry.isUnfinished ? fields.union([.body, .image]) : fields
            pictures = try OutgoingPictures(
                of: post, sending: shown, beyond: serverCopies, in: transaction.reader.accounts.account(item.account),
                reader: reader)
        }
        let missing =
            try serverCopy == nil ? reader.serverLosses.copies(of: item).first(where: \.isMissingCreation) : nil
        let missingCreation = try missing.map { try serverContent(of: $0.content, in: item.account) ?? $0.content }
        return OutgoingChange(
            item: item, isDeleted: current.isDeleted, content: content, base: serverCopy, lostCopies: lostCopies,
            missingCreation: missingCreation, fields: fields, original: original,
            finishesCreation: entry.isUnfinished, unansweredWrite: unanswered,
            hasFailed: entry.reason != nil, pictures: pictures)
    }

    /// Notes that the request is about to leave, so that a crash or a lost reply is recognised later.
    func recordAttempt<Content: ItemContent>(at change: OutgoingChange<Content>) throws {
        try changeEntry(of: change) { $0.attempt = SendAttempt(change.request, of: change.item.content) }
    }

    /// Notes the id that a server says it gave a new item.
    func recordClaimedID<Content: ItemContent>(_ remoteID: String, for change: OutgoingChange<Content>) throws {
        try changeEntry(of: change) { $0.attempt?.claimedID = remoteID }
    }

    /// Notes that the last attempt surely changed nothing.
    func forgetAttempt<Content: ItemContent>(at change: OutgoingChange<Content>) throws {
        try changeEntry(of: change) { $0.attempt = nil }
    }

    /// Notes that nothing was found of a creation that may have arrived. If the server was only hiding it, the copy is
    /// recognised when it appears. If it cannot be asked, the person is, before the item is sent again.
    func recordMissingCreation<Content: ItemContent>(of change: OutgoingChange<Content>) throws {
        let item = change.item
        if let attempt = try reader.outbox.entry(of: reader.items.stored(Content.self, item.id)).attempt {
            let copy = LostCopy(item: item.id, remoteID: nil, content: Content().applying(attempt.record))
            try transaction.serverLosses.add(copy, in: item.account)
        }
        try forgetAttempt(at: change)
    }

    func record<Content: ItemContent>(_ failure: SendFailure, for change: OutgoingChange<Content>) throws {
        let current = try reader.items.stored(Content.self, change.item.id)
        let isEditedSince = current.isDeleted != change.isDeleted || current.item.content != change.item.content
        try transaction.outbox.change(entryOf: current) {
            $0.record(failure, isEditedSince: isEditedSince, at: transaction.now)
        }
    }

    private func changeEntry<Content: ItemContent>(
        of change: OutgoingChange<Content>, _ edit: (inout OutboxEntry<Content>) -> Void
    ) throws {
        try transaction.outbox.change(entryOf: reader.items.stored(Content.self, change.item.id), edit)
    }

    private func unansweredWrite<Content: ItemContent>(
        _ attempt: SendAttempt, of content: Content, in account: AccountID
    ) throws -> OutgoingChange<Content>.UnansweredWrite {
        let sent = try serverContent(of: content.applying(attempt.record), in: account) ?? content
        return switch attempt.kind {
        case .create: .creation(sent: sent, mayHaveArrived: attempt.mayHaveArrived, claimedID: attempt.claimedID)
        case .update, .delete: .change(sent: sent)
        }
    }

    /// Nil while something that the item points at has yet to be sent. If that never will be, the item is refused.
    private func sendableContent<Content: ItemContent>(of current: StoredItem<Content>, isNew: Bool) throws -> Content?
    {
        let item = current.item
        var mustWait = false
        let content = try item.content.translatingReferences { kind, uuid in
            if try reader.outbox.awaitsCreation(kind, uuid: uuid, in: item.account) { mustWait = true }
            // The id of something deleted may belong to another item by now.
            if isNew, try reader.items.id(of: kind, uuid: uuid, in: item.account) == nil { return nil }
            return try reader.syncedItems.remoteID(of: kind, uuid: uuid, in: item.account)
        }
        if current.isDeleted { return content ?? item.content }
        if mustWait { return nil }
        if content == nil { try refuse(current, because: "Its post is not on the server.") }
        return content
    }

    private func refuse<Content: ItemContent>(_ current: StoredItem<Content>, because reason: String) throws {
        try transaction.outbox.change(entryOf: current) {
            $0.record(.refused(reason: reason), isEditedSince: false, at: transaction.now)
        }
    }

    private static func isHiddenComment<Content: ItemContent>(_ content: Content) -> Bool {
        Content.kind == .comment && content.value(of: .status) != CommentStatus.approved.fieldValue
    }

    private func lostCopies<Content: ItemContent>(of item: Item<Content>) throws -> [RemoteItem<Content>] {
        try ItemMatcher(reader: reader, account: item.account).lostCopies(of: item).compactMap { copy in
            let content = try serverContent(of: copy.content, in: item.account) ?? copy.content
            return copy.remoteID.map { RemoteItem(id: $0, content: content) }
        }
    }

    private func serverContent<Content: ItemContent>(of content: Content, in account: AccountID) throws -> Content? {
        try content.translatingReferences { try reader.syncedItems.remoteID(of: $0, uuid: $1, in: account) }
    }
}
