import FoundationEssentials
import PosternModel

/// Changes that commit together. Every edit, whoever asks for it, goes through `add` or `write`.
public final class Transaction: Reader {
    /// The time of every change in this transaction.
    public let now: Date
    var knownAccounts: [AccountID: Account] = [:]
    var searchIndex: SearchIndex = SearchIndex()
    var families: Families = Families()
    /// The changes so far, while they are being recorded for undo.
    var journal: [Change]?

    init(_ database: Database, _ sessionAccounts: SessionAccounts, now: Date) {
        self.now = now
        super.init(database, sessionAccounts)
    }

    @discardableResult
    public func add<Content: ItemContent>(_ content: Content, to account: AccountID) throws -> ItemID {
        try add(content, to: account, uuid: Self.newUUID(), modified: now)
    }

    /// Edits the item as it is now. For a change that does not depend on what the person last saw.
    public func change<Content: ItemContent>(
        _ type: Content.Type, _ id: ItemID, _ edit: (inout Content) throws -> Void
    ) throws {
        let current = try stored(type, id)
        guard !current.isDeleted else { throw StoreError.noSuchItem(Content.kind, id) }
        var content = current.item.content
        try edit(&content)
        try write(content, isDeleted: false, over: current)
    }

    /// Saves an edit of the version that an editor opened, merged with whatever has changed since. An item that
    /// was deleted meanwhile comes back.
    ///
    /// - Returns: Whether a field had also been changed elsewhere; both values are then kept, as a conflict.
    @discardableResult
    public func save<Content: ItemContent>(_ edited: Content, over opened: Item<Content>) throws -> Bool {
        let current = try stored(Content.self, opened.id)
        let merge = Merge(base: opened.content, mine: edited, theirs: current.item.content)
        try recordConflicts(merge.conflicts, theirs: current.item.content, of: current.item)
        try write(merge.content, isDeleted: false, over: current)
        return !merge.conflicts.isEmpty
    }

    /// Hides the item. Its row stays, so that the deletion can be sent or undone.
    public func delete<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws {
        let current = try stored(type, id)
        try write(current.item.content, isDeleted: true, over: current)
    }

    func add<Content: ItemContent>(
        _ content: Content, to account: AccountID, uuid: String, modified: Date
    ) throws -> ItemID {
        let id = try insertRow(content, account: account, uuid: uuid, modified: modified)
        try queueAddition(of: content, id: id, in: account)
        return id
    }

    func write<Content: ItemContent>(
        _ content: Content, isDeleted: Bool, over current: StoredItem<Content>, modified: Date? = nil
    ) throws {
        let item = current.item
        let changed = content.differences(from: item.content)
        guard !changed.isEmpty || isDeleted != current.isDeleted else { return }
        try updateRow(current, to: content, isDeleted: isDeleted, modified: modified ?? now)
        try queueChange(to: content, isDeleted: isDeleted, from: current)
    }

    func cachedAccount(_ id: AccountID) throws -> Account {
        if let account = knownAccounts[id] { return account }
        let account = try account(id)
        knownAccounts[id] = account
        return account
    }

    static func newUUID() -> String { UUID().uuidString.lowercased() }
}
