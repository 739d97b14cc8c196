import PosternModel

/// One change to some items of one account, with enough to undo it.
public struct Change: Sendable {
    /// What the change does to each item. It holds only the fields that change, so starring a long post does not
    /// keep its body in memory.
    struct Effect: Equatable {
        var before: ItemRecord = [:]
        var after: ItemRecord = [:]
        /// True for a new item, so that undoing its creation deletes it.
        var wasDeleted: Bool = false
        var isDeleted: Bool = false

        var names: Set<FieldName> { Set(after.keys) }
        var changesDeletion: Bool { wasDeleted != isDeleted }
        var reversed: Effect { Effect(before: after, after: before, wasDeleted: isDeleted, isDeleted: wasDeleted) }
    }

    /// So many items at most share a change, so that undoing it can report its progress.
    public static let sizeLimit: Int = 200

    public let account: AccountID
    public private(set) var ids: [ItemID]
    public let kind: ItemKind
    private let effect: Effect
    /// Undoing a creation must not take along text that has been written into the item since.
    private let createdText: UInt128?

    init(_ effect: Effect, to ids: [ItemID], of kind: ItemKind, in account: AccountID, createdText: UInt128? = nil) {
        self.account = account
        self.ids = ids
        self.kind = kind
        self.effect = effect
        self.createdText = createdText
    }

    /// The posts that were changed, unless they were only read or starred.
    public var editedPosts: [ItemID] {
        switch kind {
        case .post: effect.changesDeletion || !effect.names.isSubset(of: FieldName.marks) ? ids : []
        case .comment, .todo: []
        }
    }

    /// Takes in a later change, if it does the same to other items.
    mutating func absorb(_ later: Change) -> Bool {
        guard (kind, account, effect) == (later.kind, later.account, later.effect), createdText == nil,
            later.createdText == nil, ids.count + later.ids.count <= Self.sizeLimit
        else { return false }
        ids += later.ids
        return true
    }

    /// Returns false if some of it has been changed again since; that part is left as it is.
    func revert(in transaction: Transaction) throws -> Bool { try revert(kind.contentType, in: transaction) }

    private func revert<Content: ItemContent>(_ type: Content.Type, in transaction: Transaction) throws -> Bool {
        var rest = Array(ids.reversed())
        if rest.count > 1 { rest = try transaction.bulk.apply(effect.reversed, to: rest, of: kind) }
        return try rest.count { try !revert(type, $0, in: transaction) } == 0
    }

    private func revert<Content: ItemContent>(_ type: Content.Type, _ id: ItemID, in transaction: Transaction) throws
        -> Bool
    {
        let needsBody = createdText != nil || effect.after[kind.bodyField] != nil
        let found = try transaction.reader.items.stored(type, where: "id = \(id)", includingBody: needsBody)
        // It may have been purged from the trash.
        guard let current = found.first else { return false }
        let content = current.item.content
        if let createdText, createdText != ItemText(of: content).fingerprint { return false }
        let unchangedSince = effect.before.filter { content.value(of: $0.key) == effect.after[$0.key] }
        try transaction.items.write(
            content.applying(unchangedSince), isDeleted: effect.changesDeletion ? effect.wasDeleted : current.isDeleted,
            over: current)
        return unchangedSince.count == effect.before.count
    }
}

extension Change.Effect {
    init<Content: ItemContent>(from old: Content, to new: Content, in names: Set<FieldName>) {
        for field in Content.fields where names.contains(field.name) {
            before[field.name] = field.value(old)
            after[field.name] = field.value(new)
        }
    }
}
