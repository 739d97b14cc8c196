import PosternModel
import PosternStore

/// Finds out how the server has an item, where writing without knowing could overwrite someone or make it twice.
struct RemoteCheck<Remote: WritableCollection>: Sendable {
    typealias Content = Remote.Content

    let store: Store
    let collection: Remote
    let change: OutgoingChange<Content>

    /// - Parameter afterClash: Whether the server has just said that it does not have what the store believes.
    func perform(afterClash: Bool) async throws {
        if let base = change.base {
            guard afterClash || change.unansweredWrite != nil || collection.writeSafety != .conditional else { return }
            return try await refresh(base)
        }
        if try await findLostCopy() { return }
        if case .creation(let sent, let mayHaveArrived, let claimedID) = change.unansweredWrite {
            if let claimedID { return try await checkClaim(of: claimedID, sent: sent) }
            try await lookUp(sent, mayExist: mayHaveArrived)
        } else if let sent = change.missingCreation {
            try await lookUp(sent, mayExist: true)
        } else if afterClash || (!change.lostCopies.isEmpty && change.trashedCopy == nil) {
            try await lookUp(change.content, mayExist: false)
        }
    }

    private func refresh(_ base: RemoteItem<Content>) async throws {
        let account = change.item.account
        guard let fetched = try await collection.fetch(base.id),
            let checked = try await collection.check(fetched, against: base.version)
        else {
            return try await store.write {
                try $0.incoming.receiveDeletion(Content.self, remoteID: base.id, in: account)
            }
        }
        var remote = checked.remote
        if case .change(let sent) = change.unansweredWrite { remote = collection.respelling(remote, as: sent) }
        try await store.write { [remote] transaction in
            _ = try transaction.incoming.receiveUnlessElsewhere(remote, isReverted: checked.isReverted, in: account)
        }
    }

    /// Looks under the ids that the item once had. What is there now may be another item.
    ///
    /// - Returns: Whether the server has the item again.
    private func findLostCopy() async throws -> Bool {
        let item = change.item
        for lost in change.lostCopies {
            guard let remote = try await collection.fetch(lost.id) else { continue }
            let isFound = try await store.write { transaction in
                _ = try transaction.incoming.receiveUnlessElsewhere(remote, isReverted: false, in: item.account)
                return try transaction.reader.syncedItems.remoteID(of: Content.kind, uuid: item.uuid, in: item.account)
                    == remote.id
            }
            if isFound { return true }
        }
        return false
    }

    private func lookUp(_ sent: Content, mayExist: Bool) async throws {
        switch try await collection.findCreated(change.newItem(with: sent)) {
        case .found(let remote):
            try await receive(collection.respelling(remote, as: sent))
        case .unknowable where mayExist && !change.isDeleted:
            try await store.write { try $0.outgoing.record(.uncertain, for: change) }
        case .absent where mayExist, .unknowable where mayExist:
            try await store.write { try $0.outgoing.recordMissingCreation(of: change) }
        case .hidden(let reason) where mayExist:
            throw ServerError.notYet(reason: reason, retryAfter: nil)
        case .absent, .unknowable, .hidden:
            try await store.write { try $0.outgoing.forgetAttempt(at: change) }
        }
    }

    /// If the id holds something else, the item may have been edited there since, or the id may be another's.
    private func checkClaim(of id: String, sent: Content) async throws {
        let remote = try await collection.fetch(id)
        if let remote, remote.content.label == sent.label { return try await receive(remote) }
        try await store.write { try $0.outgoing.record(remote == nil ? .notStored : .uncertain, for: change) }
    }

    private func receive(_ remote: RemoteItem<Content>) async throws {
        try await store.write { try $0.incoming.receive(created: remote, for: change) }
    }
}
