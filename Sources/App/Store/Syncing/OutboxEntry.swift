import FoundationEssentials
import PosternModel

/// How an item stands towards its server. It is stored only while there is something to send or to find out.
struct OutboxEntry<Content: ItemContent> {
    /// The last copy that the server was known to have.
    var base: Content?
    var isOnServer: Bool
    /// Whether the second request of its creation is still to come.
    var isUnfinished: Bool = false
    var attempt: Attempt?
    var state: OutboxState = .waiting
    /// Why the last attempt failed.
    var reason: String?
    /// The time before which the server asked not to be sent this again.
    var notBefore: Date?

    /// Whether an item with this content has anything to send.
    func differs(from content: Content, isDeleted: Bool, in fields: Set<FieldName>) -> Bool {
        guard isOnServer, let base else { return !isDeleted }
        return isDeleted || !fields.isDisjoint(with: content.differences(from: base))
    }

    /// Gives the item a fresh start.
    mutating func release() {
        state = .waiting
        reason = nil
    }
}

enum OutboxState: String, FieldConvertible {
    case waiting, refused, held, uncertain, notStored
}

/// A write that has begun, and of which it is not known what became. It is stored before the request leaves, so it
/// outlasts a crash.
struct Attempt: Codable {
    enum Kind: String, Codable {
        case create, update, delete
    }

    let kind: Kind
    /// The item as it was when it was sent.
    let record: [FieldName: FieldValue]
    /// False when the failure suggests that the request never got through.
    var isDoubtful: Bool = true
    /// The id that the server claims to have given, until reading it back has shown that to be true.
    var claimedID: String?
}

extension Reader {
    /// The stored entry, or else the one that is implied: with no edit waiting, the item is what the server has.
    func entry<Content: ItemContent>(of current: StoredItem<Content>) throws -> OutboxEntry<Content> {
        let item = current.item
        let isOnServer = item.remoteID != nil && !current.isDeleted
        let implied = OutboxEntry(base: isOnServer ? item.content : nil, isOnServer: isOnServer)
        guard item.isPending else { return implied }
        return try database.all(
            """
            SELECT base, onServer, unfinished, attempt, state, reason, notBefore FROM outbox
            WHERE kind = \(Content.kind) AND item = \(item.id)
            """
        ) { row in
            let base = try row.next(JSONColumn<[FieldName: FieldValue]>?.self)
            return OutboxEntry(
                base: base.map { Content().applying($0.value) }, isOnServer: try row.next(),
                isUnfinished: try row.next(), attempt: try row.next(JSONColumn<Attempt>?.self)?.value,
                state: try row.next(), reason: try row.next(), notBefore: try row.next())
        }.first ?? implied
    }
}
