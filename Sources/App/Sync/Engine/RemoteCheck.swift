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
            if let remote = try await collection.fetch(base.id) {
                guard case .change(let sent) = change.unansweredWrite else { return try await receive(remote) }
                return try await receive(collection.respelling(remote, as: sent))
            }
            try await store.write {
                try $0.incoming.receiveDeletion(Content.self, remoteID: base.id, in: change.item.account)
            }
        } else if let trashed = change.item.remoteID, let remote = try await collection.fetch(trashed) {
            try await receive(remote)
        } else if case .creation(let sent, let mayHaveArrived, let claimedID) = change.unansweredWrite {
            if let claimedID { return try await checkClaim(of: claimedID, sent: sent) }
            try await lookUp(sent, mayExist: mayHaveArrived)
        } else if afterClash {
            try await lookUp(change.content, mayExist: false)
        }
    }

    private func lookUp(_ sent: Content, mayExist: Bool) async throws {
        switch try await collection.findCreated(change.newItem(with: sent)) {
        case .found(let remote):
            try await receive(collection.respelling(remote, as: sent))
        case .unknowable where mayExist && !change.isDeleted:
            try await store.write { try $0.outgoing.record(.uncertain, for: change) }
        case .absent, .unknowable:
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
        try await store.write { try $0.incoming.receive(remote, for: change) }
    }
}
