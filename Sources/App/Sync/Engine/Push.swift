import FoundationEssentials
import PosternModel
import PosternStore

/// Sends one item's change: finds out how the server has the item if need be, merges, and writes.
struct Push<Remote: RemoteCollection>: Sendable {
    typealias Content = Remote.Content

    /// Each clash with another writer, edit made meanwhile and second half of a creation takes a round.
    private static var roundLimit: Int { 5 }

    let store: Store
    let collection: Remote
    let id: ItemID
    /// Whether the server has taken a write.
    private(set) var wasTaken: Bool = false
    /// Whether a request to write has left in this round, so that a failure is that request's.
    private var isWriting: Bool = false

    init(store: Store, collection: Remote, id: ItemID) {
        self.store = store
        self.collection = collection
        self.id = id
    }

    /// - Parameter retriesFailure: If not, an item that failed before is only looked for, so that the pull knows it.
    /// - Throws: The failure, after noting it with the item.
    mutating func perform(retriesFailure: Bool) async throws {
        var hasClashed = false
        for round in 1...Self.roundLimit {
            try Task.checkCancellation()
            guard var change = try await store.write({ [id] in try $0.outgoing(Content.self, id) }) else { return }
            let isPutOff = change.hasFailed && !retriesFailure
            if isPutOff, change.doubt == nil { return }
            isWriting = false
            do {
                try await Inquiry(store: store, collection: collection, change: change).perform(afterClash: hasClashed)
                try Task.checkCancellation()
                guard !isPutOff, let begun = try await store.write({ [self] in try begin(in: $0) }) else { return }
                change = begun
                try await write(begun)
                hasClashed = false
            } catch ServerError.changedMeanwhile where round < Self.roundLimit {
                hasClashed = true
                // What the server has already is not of our making, so the content that was sent is no base for it.
                if change.base == nil { try await store.write { [change] in try $0.forgetAttempt(at: change) } }
            } catch let error as ServerError {
                try await note(error, for: change)
                throw error
            }
        }
    }

    /// Reads the item and marks it as being sent in one step, so that no edit falls between.
    private func begin(in transaction: Transaction) throws -> Outgoing<Content>? {
        guard let change = try transaction.outgoing(Content.self, id) else { return nil }
        if change.isDeleted, change.base == nil {
            try transaction.forgetAttempt(at: change)
            return nil
        }
        if change.missesItsSchedule(at: transaction.now) {
            try transaction.record(.held, for: change)
            return nil
        }
        try transaction.beginSending(change)
        return change
    }

    private mutating func write(_ change: Outgoing<Content>) async throws {
        isWriting = true
        guard let base = change.base else { return try await create(change) }
        if change.isDeleted {
            try await collection.delete(base)
            let isKept = try await mustReadBack() ? collection.fetch(base.id) != nil : false
            return try await isKept ? noteNotStored(change) : finish(change, reply: nil)
        }
        let reply = try await collection.update(
            Edit(base: base, content: change.content, fields: change.fields, finishesCreation: change.finishesCreation))
        guard mustReadBack(), let stored = try await collection.fetch(reply.id) else {
            return try await finish(change, reply: reply)
        }
        let isUntouched = { (item: RemoteItem<Content>) in
            change.fields.isDisjoint(with: item.content.differences(from: base.content))
        }
        try await isUntouched(stored) && !isUntouched(reply) ? noteNotStored(change) : finish(change, reply: stored)
    }

    private mutating func create(_ change: Outgoing<Content>) async throws {
        if let trashed = change.item.remoteID, let restored = try await collection.restore(trashed, as: change.content)
        {
            return try await finish(change, reply: restored)
        }
        let reply = try await collection.create(change.newItem(with: change.content))
        guard mustReadBack() else { return try await finish(change, reply: reply) }
        // Linking the item to an id that may be made up would let the next pull delete it.
        try await store.write { try $0.noteClaim(of: reply.id, for: change) }
        guard let stored = try await collection.fetch(reply.id),
            [change.content.label, reply.content.label].contains(stored.content.label)
        else { return try await noteNotStored(change) }
        try await finish(change, reply: stored)
    }

    /// Call it once the server has answered the write: any later failure is not the write's.
    private mutating func mustReadBack() -> Bool {
        isWriting = false
        return collection.writeSafety == .unconfirmed
    }

    /// - Parameter reply: Nil for a deletion.
    private mutating func finish(_ change: Outgoing<Content>, reply: RemoteItem<Content>?) async throws {
        try await store.write { transaction in
            if let reply {
                try transaction.finishSending(change, reply: reply)
            } else if let base = change.base {
                try transaction.receiveDeletion(Content.self, remoteID: base.id, in: change.item.account)
            }
        }
        wasTaken = true
    }

    private func noteNotStored(_ change: Outgoing<Content>) async throws {
        try await store.write { try $0.record(.notStored, for: change) }
    }

    private func note(_ error: ServerError, for change: Outgoing<Content>) async throws {
        try await store.write { [isWriting] transaction in
            if let reason = error.refusal {
                if isWriting { try transaction.forgetAttempt(at: change) }
                return try transaction.record(.refused(reason: reason), for: change)
            }
            let setback = Setback.postponed(
                reason: error.description, wait: error.concernsOneItem ? error.retryAfter : nil,
                isUndelivered: isWriting && error.isUndelivered)
            try transaction.record(setback, for: change)
        }
    }
}

extension Outgoing {
    func newItem(with content: Content) -> NewItem<Content> {
        NewItem(uuid: item.uuid, content: content, original: original)
    }

    /// Whether sending it would publish at once what the person meant for a time that has passed.
    fileprivate func missesItsSchedule(at now: Date) -> Bool {
        guard !isDeleted, let post = content as? PostContent, post.status == .scheduled, let date = post.date else {
            return false
        }
        return date <= now && (fields.contains(.status) || (fields.contains(.date) && base != nil))
    }
}
