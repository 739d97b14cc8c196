import PosternModel
import PosternPresentation
import PosternStore

/// Saving, deleting and moving items of one kind. The editor, quick add and the commands all end here.
@MainActor
public struct ItemService<Content: ItemContent> {
    /// An edit from the editor that is ready to be saved, once the person has agreed to any site that will show it.
    public struct PreparedEdit: Sendable {
        public let content: Content
        /// Where visitors will see the save.
        public let site: String?
        fileprivate let draft: Draft
        fileprivate let destination: Account
    }

    public struct Saved: Sendable {
        public let id: ItemID
        /// Whether a field had also been changed elsewhere. Both values are then kept, as a conflict.
        public let hasConflict: Bool
        /// Says what of the edit stays on this computer, if anything does.
        public let note: String?
    }

    let store: ObservedStore
    let undo: UndoService
    let clock: any WallClock
    let rules: any ItemRules<Content>

    // MARK: Reading

    public func item(_ id: ItemID, in accounts: [AccountID]) -> Query<Item<Content>?> {
        store.query { try $0.items.item(Content.self, id, in: accounts) }
    }

    /// Those of `ids` that still exist, or nil if none does.
    public func selection(of ids: Set<ItemID>, in accounts: [Account]) -> Query<Selection<Content>?> {
        store.query { [rules] reader in
            let members = try rules.members(
                among: ids.sorted { $0.rawValue < $1.rawValue }, in: accounts, reader: reader)
            return try Selection(members, among: accounts, reader: reader)
        }
    }

    // MARK: Saving

    public func add(_ content: Content, to account: Account) async throws -> Saved {
        let content = rules.normalized(content, editedFrom: Content(), clock: clock)
        return try await undo.perform("add \(content.label.quoted)") { [rules] transaction in
            let id = try transaction.items.add(content, to: account.id)
            try Self.finishEdit(of: id, in: account.id, from: Content(), rules: rules, transaction: transaction)
            return Saved(id: id, hasConflict: false, note: account.note(onKeeping: content))
        }
    }

    /// Edits an item as it is at the moment of writing.
    public func edit(_ item: Item<Content>, _ change: @escaping @Sendable (inout Content) -> Void) async throws -> Saved
    {
        try await undo.perform("edit \(item.content.label.quoted)") { [rules, clock] transaction in
            var old = item.content
            var edited = item.content
            try transaction.items.change(Content.self, item.id) { content in
                old = content
                change(&content)
                content = rules.normalized(content, editedFrom: old, clock: clock)
                edited = content
            }
            try Self.finishEdit(of: item.id, in: item.account, from: old, rules: rules, transaction: transaction)
            let account = try transaction.reader.accounts.account(item.account)
            return Saved(id: item.id, hasConflict: false, note: account.note(onKeeping: edited, editedFrom: old))
        }
    }

    /// - Parameters:
    ///   - home: The account that the draft was begun in.
    ///   - destination: The account that the item is to be in, which may be another.
    public func prepareEdit(_ content: Content, of draft: Draft, from home: Account, to destination: Account)
        -> Query<PreparedEdit>
    {
        let opened = draft.opened(as: Content.self)
        let content = rules.normalized(content, editedFrom: opened, clock: clock)
        return store.query { [rules] reader in
            var showing = rules.isPublic(content, in: destination) ? [destination] : []
            if let id = draft.item {
                // The item may have been published elsewhere since the editor opened it.
                let isPublicNow = try rules.members(among: [id], in: [home], reader: reader).contains(where: \.isPublic)
                if isPublicNow || rules.isPublic(opened, in: home) { showing.append(home) }
                if content.differences(from: opened).isEmpty, destination.id == home.id { showing = [] }
            }
            return PreparedEdit(content: content, site: showing.sites, draft: draft, destination: destination)
        }
    }

    /// Saves an edit, merged with whatever has changed since the editor opened, and drops its draft.
    public func save(_ edit: PreparedEdit) async throws -> Saved {
        let draft = edit.draft
        let destination = edit.destination
        let opened = draft.opened(as: Content.self)
        let name = "\(draft.item == nil ? "add" : "edit") \(edit.content.label.quoted)"
        return try await undo.perform(name, site: edit.site) { [rules] transaction in
            let written = try transaction.drafts.save(edit.content, from: draft, newIn: destination.id)
            let account = draft.item == nil ? destination.id : draft.account
            try Self.finishEdit(of: written.id, in: account, from: opened, rules: rules, transaction: transaction)
            let movedID = try Self.move(
                written.id, in: [account], to: destination, rules: rules, transaction: transaction)
            return Saved(
                id: movedID ?? written.id, hasConflict: written.hasConflict,
                note: destination.note(onKeeping: edit.content, editedFrom: opened))
        }
    }

    // MARK: Deleting and moving

    /// - Returns: How many items went, counting those that depended on them.
    @discardableResult
    public func delete(_ selection: Selection<Content>, progress: BulkProgress = BulkProgress()) async throws -> Int {
        try await undo.perform("delete \(selection.subject)", site: selection.publicSite) { [rules] transaction in
            let ids = try selection.ids + rules.dependents(of: selection.ids, reader: transaction.reader)
            try progress.forEachBatch(of: ids) { batch in
                for id in try transaction.bulk.delete(batch, of: Content.kind) {
                    try transaction.items.delete(Content.self, id)
                }
            }
            return ids.count
        }
    }

    /// The accounts that a selection could be moved to.
    public func destinations(for selection: Selection<Content>, among accounts: [Account]) -> [Account] {
        accounts.filter { $0.accepts(Content.kind) && (selection.count > 1 || $0.id != selection.first.account) }
    }

    /// The site whose visitors would see the items leave or arrive.
    public func site(seeingMoveOf selection: Selection<Content>, to account: Account) -> String? {
        let arrivesInPublic = rules.isPublic(rules.arriving(selection.first.content, in: account), in: account)
        return selection.publicSite ?? (arrivesInPublic ? account.site : nil)
    }

    public func move(_ selection: Selection<Content>, to account: Account, progress: BulkProgress = BulkProgress())
        async throws
    {
        let site = site(seeingMoveOf: selection, to: account)
        let sources = selection.accountIDs
        try await undo.perform("move \(selection.subject)", site: site) { [rules] transaction in
            try progress.forEach(selection.ids) { id in
                _ = try Self.move(id, in: sources, to: account, rules: rules, transaction: transaction)
            }
        }
    }

    private nonisolated static func finishEdit(
        of id: ItemID, in account: AccountID, from old: Content, rules: any ItemRules<Content>, transaction: Transaction
    ) throws {
        guard let item = try transaction.reader.bodiless.item(Content.self, id, in: [account]) else { return }
        try rules.didEdit(item, from: old, in: transaction)
    }

    /// - Returns: The item's id in `destination`, or nil if it has gone or is there already.
    private nonisolated static func move(
        _ id: ItemID, in sources: [AccountID], to destination: Account, rules: any ItemRules<Content>,
        transaction: Transaction
    ) throws -> ItemID? {
        let reader = transaction.reader
        let others = sources.filter { $0 != destination.id }
        guard try reader.bodiless.item(Content.self, id, in: others) != nil else { return nil }

        var movedIDs: [ItemID] = []
        for member in try [id] + rules.dependents(of: [id], reader: reader) {
            guard let item = try reader.items.item(Content.self, member, in: others) else { continue }
            let movedID = try transaction.items.move(item, to: destination.id) {
                $0 = rules.arriving($0, in: destination)
            }
            try rules.didMove(item, to: destination, in: transaction)
            movedIDs.append(movedID)
        }
        return movedIDs.first
    }
}
