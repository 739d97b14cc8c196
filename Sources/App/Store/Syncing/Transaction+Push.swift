import FoundationEssentials
import PosternModel

/// The steps of sending an item. The person may edit it between any two of them.
extension Transaction {
    /// The items that wait for nothing but their turn, oldest first.
    public func readyItems(of kind: ItemKind, in account: AccountID) throws -> [ItemID] {
        try database.all(
            "SELECT item FROM outbox WHERE account = \(account) AND +kind = \(kind) AND \(isReady) ORDER BY id"
        ) { try $0.next() }
    }

    /// Whether any item failed in a way that a later sync may not.
    public func hasPostponedItems(in account: AccountID) throws -> Bool {
        try database.value(
            "SELECT 1 FROM outbox WHERE account = \(account) AND \(isUnhindered) AND reason IS NOT NULL LIMIT 1")
            ?? false
    }

    /// Nil when the item has nothing to send, or is not ready. A comment is not before its post and parent are sent.
    public func outgoing<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws -> Outgoing<Content>? {
        let query: SQL = "SELECT 1 FROM outbox WHERE kind = \(Content.kind) AND item = \(id) AND \(isReady)"
        guard try database.value(query) == true else { return nil }
        let current = try stored(type, id)
        let item = current.item
        let entry = try entry(of: current)
        guard let content = try sendableContent(of: current) else { return nil }

        let (version, original) =
            try database.all("SELECT version, original FROM \(table: Content.kind) WHERE id = \(id)") {
                (try $0.next(String?.self), try $0.next(String?.self))
            }.first ?? (nil, nil)
        var fields = try support(for: Content.kind, in: item.account)?.sentFields ?? []
        var remote: RemoteItem<Content>?
        if entry.isOnServer, let base = entry.base, let remoteID = item.remoteID {
            let changed = item.content.differences(from: base).intersection(fields)
            fields = changed.contains(.format) ? changed.pairingBodyWithFormat : changed
            remote = RemoteItem(
                id: remoteID, content: try serverContent(of: base, in: item.account) ?? base, version: version,
                original: original)
        }
        let doubt = try entry.attempt.map { attempt -> Outgoing<Content>.Doubt in
            let sent = try serverContent(of: content.applying(attempt.record), in: item.account) ?? content
            guard attempt.kind == .create else { return .change(sent: sent) }
            return .creation(sent: sent, isLikely: attempt.isDoubtful, claimedID: attempt.claimedID)
        }
        return Outgoing(
            item: item, isDeleted: current.isDeleted, content: content, base: remote, fields: fields,
            original: original, finishesCreation: entry.isUnfinished, doubt: doubt, hasFailed: entry.reason != nil)
    }

    /// Notes that the request is about to leave, so that a crash or a lost reply is known for what it is.
    public func beginSending<Content: ItemContent>(_ change: Outgoing<Content>) throws {
        let kind: Attempt.Kind = change.base == nil ? .create : change.isDeleted ? .delete : .update
        try changeEntry(of: change) { $0.attempt = Attempt(kind: kind, record: change.item.content.record) }
    }

    /// Notes the id that a server claims to have given a new item.
    public func noteClaim<Content: ItemContent>(of remoteID: String, for change: Outgoing<Content>) throws {
        try changeEntry(of: change) { $0.attempt?.claimedID = remoteID }
    }

    /// Notes that the last attempt surely changed nothing.
    public func forgetAttempt<Content: ItemContent>(at change: Outgoing<Content>) throws {
        try changeEntry(of: change) { $0.attempt = nil }
    }

    /// Merges what the server was found to have of the item.
    public func receive<Content: ItemContent>(_ remote: RemoteItem<Content>, for change: Outgoing<Content>) throws {
        let theirs = try localContent(of: remote, in: change.item.account) ?? change.item.content
        try claim(remote.id, for: change.item)
        _ = try receive(remote, theirs: theirs, into: stored(Content.self, change.item.id))
    }

    /// A verdict on content that has been edited since is dropped, so that the new content gets its own turn.
    public func record<Content: ItemContent>(_ setback: Setback, for change: Outgoing<Content>) throws {
        let current = try stored(Content.self, change.item.id)
        let isSame = current.isDeleted == change.isDeleted && current.item.content == change.item.content
        try changeEntry(of: current) { entry in
            switch setback {
            case .postponed(let reason, let wait, let isUndelivered):
                entry.reason = reason
                entry.notBefore = wait.map { now + $0 / .seconds(1) }
                if isUndelivered { entry.attempt?.isDoubtful = false }
            case .refused(let reason):
                if isSame { (entry.state, entry.reason) = (.refused, reason) }
            case .held:
                if isSame { entry.state = .held }
            case .uncertain:
                entry.state = .uncertain
            case .notStored:
                entry.attempt = nil
                if isSame { entry.state = .notStored }
            }
        }
    }

    private var isReady: SQL { "\(isUnhindered) AND coalesce(notBefore, 0) <= \(now)" }

    private var isUnhindered: SQL {
        """
        state = 'waiting'
            AND NOT EXISTS (SELECT 1 FROM conflicts WHERE kind = outbox.kind AND item = outbox.item AND NOT dormant)
        """
    }

    private func changeEntry<Content: ItemContent>(
        of change: Outgoing<Content>, _ edit: (inout OutboxEntry<Content>) -> Void
    ) throws {
        try changeEntry(of: stored(Content.self, change.item.id), edit)
    }

    /// Nil while something that the item points at has yet to be sent. If that never will be, the item is flagged.
    private func sendableContent<Content: ItemContent>(of current: StoredItem<Content>) throws -> Content? {
        let item = current.item
        var mustWait = false
        let content = try item.content.translatingReferences { kind, uuid in
            let isUnsent: Bool? = try database.value(
                """
                SELECT NOT onServer OR unfinished FROM outbox WHERE kind = \(kind)
                    AND item = (SELECT id FROM \(table: kind) WHERE account = \(item.account) AND uuid = \(uuid))
                """)
            if isUnsent == true { mustWait = true }
            return try remoteID(of: kind, uuid: uuid, in: item.account)
        }
        if current.isDeleted { return content ?? item.content }
        if content == nil, !mustWait {
            try changeEntry(of: current) { ($0.state, $0.reason) = (.refused, "Its post is not on the server.") }
        }
        return mustWait ? nil : content
    }

    private func serverContent<Content: ItemContent>(of content: Content, in account: AccountID) throws -> Content? {
        try content.translatingReferences { try remoteID(of: $0, uuid: $1, in: account) }
    }

    private func remoteID(of kind: ItemKind, uuid: String, in account: AccountID) throws -> String? {
        try database.value("SELECT remoteID FROM \(table: kind) WHERE account = \(account) AND uuid = \(uuid)")
    }
}
