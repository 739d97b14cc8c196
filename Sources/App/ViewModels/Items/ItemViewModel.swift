import PosternEditing
import PosternModel
import PosternPresentation
import PosternStore

/// What can be done to items, whether they are marked in a list or open on their own.
public class ItemViewModel<Content: ListedContent>: WorkspaceViewModel {
    /// The items that an action is about.
    struct Targets {
        let ids: [ItemID]
        /// Such as `3 posts`, or the title in quotes.
        let subject: String
        let first: Item<Content>
        /// The sites on which any of them is public.
        let site: String?
    }

    /// The items that an action applies to. Each subclass says which.
    var targetIDs: [ItemID] { [] }
    public var hasTarget: Bool { false }
    /// False where the server would refuse a change to what the screen shows.
    public var isWritable: Bool { true }
    public var canMove: Bool { hasTarget && workspace.state.accounts.count > 1 }

    public func editPressed(isOutside: Bool = false) {
        withWritableTargets { [self] targets in
            guard targets.ids.count == 1 else {
                return showStatus("Only one can be edited at a time. Press \(needs.key(.clear)) to clear the marks.")
            }
            let item = targets.first
            onRoute?(.editor(Draft(of: item.content, item: item.id, in: item.account), isOutside: isOutside))
        }
    }

    public func deletePressed() {
        withWritableTargets { [self] targets in
            run(isBrief: true) { [self] in
                guard await confirm("Delete", targets.subject, on: targets.site) else { return }
                try await apply("delete", to: targets, site: targets.site) { try Content.delete($0, in: $1) }
                didRemove(undoable("Deleted \(targets.subject)."))
            }
        }
    }

    public func movePressed() {
        withWritableTargets { [self] targets in
            let accounts = workspace.state.accounts.filter {
                $0.accepts(Content.kind) && (targets.ids.count > 1 || $0.id != targets.first.account)
            }
            guard !accounts.isEmpty else { return showStatus("No other account can take \(Content.kind.noun)s.") }
            choose(
                "Move \(targets.subject) to",
                among: accounts.map { account in
                    PickerOption(
                        account.name, detail: account.syncs(Content.kind) ? account.kind.rawValue : "this computer only"
                    ) { [weak self] in
                        self?.move(targets, to: account)
                    }
                })
        }
    }

    /// Calls `action` once it is known what the person means, unless that is nothing.
    func withTargets(_ action: @escaping @MainActor (Targets) throws -> Void) {
        attempt { try targets().map(action) }
    }

    /// Says at once if the server would refuse, rather than after a question or a form.
    func withWritableTargets(_ action: @escaping @MainActor (Targets) throws -> Void) {
        withTargets { [workspace] targets in
            try workspace.store.read { try $0.permissions.checkWritable(targets.first) }
            try action(targets)
        }
    }

    /// Called when the targets have left their place.
    func didRemove(_ remark: String) { showStatus(remark) }

    /// Called when an action is about to be applied to the targets.
    func willApply() {}

    /// Does something to each target as it is at that moment, as one step of undo.
    func apply(
        _ verb: String, to targets: Targets, site: String? = nil,
        _ body: @escaping @Sendable (Item<Content>, Transaction) throws -> Void
    ) async throws {
        willApply()
        try await workspace.perform("\(verb) \(targets.subject)", site: site) {
            [ids = targets.ids, reach = workspace.reach] transaction in
            for id in ids {
                if let item = try transaction.reader.items.item(Content.self, id, in: reach) {
                    try body(item, transaction)
                }
            }
        }
    }

    /// Turns a flag on for all the targets, or off if all have it.
    ///
    /// It is decided as the change is made, so that pressing twice in haste comes back to the start.
    func toggle(
        _ verb: String, isOn: @escaping @Sendable (Content) -> Bool,
        set: @escaping @Sendable (Bool, ItemID, Transaction) throws -> Void,
        then: @escaping @MainActor (Targets) throws -> Void = { _ in }
    ) {
        withTargets { [self] targets in
            willApply()
            run(isBrief: true) { [self] in
                try await workspace.perform("\(verb) \(targets.subject)") {
                    [ids = targets.ids, reach = workspace.reach] transaction in
                    let flags = try ids.compactMap { id in
                        try transaction.reader.items.item(Content.self, id, in: reach).map { (id, isOn($0.content)) }
                    }
                    let value = !flags.allSatisfy(\.1)
                    for (id, _) in flags { try set(value, id, transaction) }
                }
                try then(targets)
            }
        }
    }

    private func move(_ targets: Targets, to account: Account) {
        run(isBrief: true) { [self] in
            var arriving = PostContent()
            arriving.status = .draft
            let site = targets.site ?? (Content.kind == .post && account.isLive(arriving) ? account.site : nil)
            guard await confirm("Move", targets.subject, on: site) else { return }
            try await apply("move", to: targets, site: site) {
                if $0.account != account.id { _ = try Content.move($0, to: account, in: $1) }
            }
            let isDraft = Content.kind == .post && account.capabilities[.post]?.fields.contains(.status) == true
            let note = account.note(onLocalFields: account.localFields(of: targets.first.content), of: Content.kind)
            didRemove(
                note.map { "Moved. \($0)" }
                    ?? undoable("Moved \(targets.subject) to \(isDraft ? "the drafts of " : "")\(account.name)."))
        }
    }

    private func targets() throws -> Targets? {
        var ids: [ItemID] = []
        var first: Item<Content>?
        var showing: Set<AccountID> = []
        let wanted = targetIDs
        try workspace.store.read { reader in
            for id in wanted {
                guard let item = try reader.items.item(Content.self, id, in: workspace.reach),
                    let account = workspace.account(item.account)
                else { continue }
                ids.append(id)
                first = first ?? item
                if item.content.isPublic(in: account) { showing.insert(account.id) }
            }
        }
        return first.map {
            Targets(
                ids: ids, subject: ids.count == 1 ? $0.content.label.quoted : ids.count.counting(Content.kind.noun),
                first: $0,
                site: showing.compactMap(workspace.account).sites)
        }
    }
}
