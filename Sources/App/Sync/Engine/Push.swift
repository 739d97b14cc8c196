import FoundationEssentials
import PosternModel
import PosternStore

/// Sends one item's change: finds out how the server has the item if need be, merges, and writes.
struct Push<Remote: WritableCollection>: Sendable {
    typealias Content = Remote.Content

    /// Each clash with another writer, edit made meanwhile and second half of a creation takes a round.
    private static var roundLimit: Int { 5 }

    let store: Store
    let collection: Remote
    let id: ItemID
    let uploads: PictureUploads
    /// Nil where the server's clock plays no part.
    let serverTime: @Sendable () -> Date?
    /// The item as the server had it after the last creation or update.
    private(set) var lastReply: RemoteItem<Content>?
    /// Whether the server has taken a write.
    private(set) var wasTaken: Bool = false
    /// Whether a request to write is waiting for its reply, so that a failure is that request's.
    private var isWriting: Bool = false

    private var mustReadBack: Bool { collection.writeSafety == .unconfirmed }

    init(
        store: Store, collection: Remote, id: ItemID, uploads: PictureUploads,
        serverTime: @escaping @Sendable () -> Date?
    ) {
        self.store = store
        self.collection = collection
        self.id = id
        self.uploads = uploads
        self.serverTime = serverTime
    }

    /// - Parameter retriesFailure: If not, an item that failed before is only looked for, so that the pull knows it.
    /// - Throws: The failure, after noting it with the item.
    mutating func perform(retriesFailure: Bool) async throws {
        var hasClashed = false
        for round in 1...Self.roundLimit {
            try Task.checkCancellation()
            guard var change = try await currentChange() else { return }
            let isPostponed = change.hasFailed && !retriesFailure
            if isPostponed, change.unansweredWrite == nil { return }
            isWriting = false
            do {
                // Uploads come first, so that little time passes between the check and the write.
                if !isPostponed, change.unansweredWrite == nil, try await uploads.perform(for: change.pictures, of: id)
                {
                    guard let rewritten = try await currentChange() else { return }
                    change = rewritten
                }
                if !isPostponed { try await uploads.attach(picturesOf: change) }
                let lackedID = change.base == nil
                try await RemoteCheck(store: store, collection: collection, change: change).perform(
                    afterClash: hasClashed)
                try Task.checkCancellation()
                guard !isPostponed, let begun = try await store.write({ [self] in try begin(in: $0) }) else { return }
                change = begun
                guard begun.pictures.areOnServer else { continue }
                // The check may have found what an unanswered creation made.
                if lackedID { try await uploads.attach(picturesOf: begun) }
                try await write(begun)
                hasClashed = false
            } catch ServerError.changedMeanwhile where round < Self.roundLimit {
                hasClashed = true
                // What the server has already is not of our making, so the content that was sent is no base for it.
                if change.base == nil {
                    try await store.write { [change] in try $0.outgoing.forgetAttempt(at: change) }
                }
            } catch let error as ServerError {
                try await note(error, for: change)
                throw error
            }
        }
    }

    private func currentChange() async throws -> OutgoingChange<Content>? {
        try await store.write { [id] in try $0.outgoing.change(Content.self, id) }
    }

    /// Reads the item and marks it as being sent in one step, so that no edit falls between. One with pictures still
    /// to upload is not marked.
    private func begin(in transaction: Transaction) throws -> OutgoingChange<Content>? {
        guard let change = try transaction.outgoing.change(Content.self, id) else { return nil }
        if change.isDeleted, change.base == nil {
            try transaction.outgoing.forgetAttempt(at: change)
            return nil
        }
        if change.missesItsSchedule(at: serverTime() ?? transaction.now) {
            try transaction.outgoing.record(.held, for: change)
            return nil
        }
        if change.pictures.areOnServer { try transaction.outgoing.recordAttempt(at: change) }
        return change
    }

    private mutating func write(_ change: OutgoingChange<Content>) async throws {
        isWriting = true
        guard let base = change.base else { return try await create(change) }
        if change.isDeleted {
            try await collection.delete(base)
            isWriting = false
            let isKept = try await mustReadBack ? collection.fetch(base.id) != nil : false
            return try await isKept ? noteNotStored(change) : finish(change, reply: nil)
        }
        let reply = try await collection.update(change.edit(of: base))
        isWriting = false
        guard mustReadBack, let stored = try await collection.fetch(reply.id) else {
            return try await finish(change, reply: reply)
        }
        let isUntouched = { (item: RemoteItem<Content>) in
            change.fields.isDisjoint(with: item.content.differences(from: base.content))
        }
        try await isUntouched(stored) && !isUntouched(reply) ? noteNotStored(change) : finish(change, reply: stored)
    }

    /// The status that the server last gave each comment on the item, by the server's id.
    private func commentStatuses() throws -> [String: CommentStatus] {
        guard Content.kind == .post else { return [:] }
        return try store.read { reader in
            var statuses: [String: CommentStatus] = [:]
            for comment in try reader.items.comments(on: reader.items.stored(PostContent.self, id).item) {
                guard let remoteID = comment.remoteID else { continue }
                let entry = try reader.outbox.entry(of: reader.items.stored(CommentContent.self, comment.id))
                statuses[remoteID] = entry.base?.status
            }
            return statuses
        }
    }

    private mutating func create(_ change: OutgoingChange<Content>) async throws {
        if let trashed = change.trashedCopy, let restored = try await collection.restore(trashed, as: change.content) {
            try await collection.restoreComments(commentStatuses())
            return try await finish(change, reply: restored)
        }
        let reply = try await collection.create(change.newItem(with: change.content))
        isWriting = false
        guard mustReadBack else { return try await finish(change, reply: reply) }
        // Linking the item to an id that may be made up would let the next pull delete it.
        try await store.write { try $0.outgoing.recordClaimedID(reply.id, for: change) }
        guard let stored = try await collection.fetch(reply.id),
            [change.content.label, reply.content.label].contains(stored.content.label)
        else { return try await noteNotStored(change) }
        try await finish(change, reply: stored)
    }

    /// - Parameter reply: Nil for a deletion.
    private mutating func finish(_ change: OutgoingChange<Content>, reply: RemoteItem<Content>?) async throws {
        try await store.write { transaction in
            if let reply {
                try transaction.incoming.receive(reply: reply, to: change)
            } else if let base = change.base {
                try transaction.incoming.receiveDeletion(Content.self, remoteID: base.id, in: change.item.account)
            }
        }
        lastReply = reply
        wasTaken = true
    }

    private func noteNotStored(_ change: OutgoingChange<Content>) async throws {
        try await store.write { try $0.outgoing.record(.notStored, for: change) }
    }

    private func note(_ error: ServerError, for change: OutgoingChange<Content>) async throws {
        try await store.write { [isWriting] transaction in
            if let reason = error.refusal {
                if isWriting { try transaction.outgoing.forgetAttempt(at: change) }
                return try transaction.outgoing.record(.refused(reason: reason), for: change)
            }
            let failure = SendFailure.postponed(
                reason: error.description, wait: error.concernsOneItem ? error.retryAfter : nil,
                isUndelivered: isWriting && error.isUndelivered)
            try transaction.outgoing.record(failure, for: change)
        }
    }
}
