import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// What can be done to posts and to-dos alike, in a list or on their own screen.
@MainActor
public final class ItemActions<Content: ItemContent> {
    public typealias Needs = HasWorkspace & HasKeyMap

    private(set) weak var host: (any ItemActionsHost)?
    private let items: ItemService<Content>
    private let needs: any Needs

    init(host: any ItemActionsHost, items: ItemService<Content>, needs: any Needs) {
        self.host = host
        self.items = items
        self.needs = needs
    }

    public var hasTarget: Bool { host?.targets.hasTarget == true }
    public var canMove: Bool { hasTarget && accounts.count > 1 }

    public func editPressed() { edit(startsOutside: false) }

    public func editOutsidePressed() { edit(startsOutside: true) }

    public func historyPressed() {
        withSingleTarget("Only one history can be shown at a time.") { [weak host] id in host?.openHistory(of: id) }
    }

    public func deletePressed() {
        withWritableSelection { [self] selection, host in
            guard await host.confirm("Delete", selection.subject, on: selection.publicSite, listing: selection.list)
            else { return }
            change("Deleting", selection) { [self] progress in
                try await items.delete(selection, progress: progress)
                host.targetsDidLeave(remark: needs.keyMap.undoable("Deleted \(selection.subject)."))
            }
        }
    }

    public func movePressed() {
        withWritableSelection { [self] selection, host in
            let destinations = items.destinations(for: selection, among: accounts)
            guard !destinations.isEmpty else {
                return host.showStatus("No other account can take \(Content.kind.noun)s.")
            }
            let syncing = destinations.filter { $0.syncs(Content.kind) }
            let options = (syncing + destinations.filter { !syncing.contains($0) }).map { account in
                let detail = account.syncs(Content.kind) ? account.kind.rawValue : "this computer only"
                return Choices.Option(title: account.name, detail: detail) { [weak self] in
                    self?.move(selection, to: account)
                }
            }
            host.choices.offer("Move \(selection.subject) to", options: options)
        }
    }

    // MARK: For the actions of one kind

    /// Reads what the targets are and hands them to `action`, unless there are none. Keys wait meanwhile.
    func withSelection(_ action: @escaping @MainActor (Selection<Content>, any ItemActionsHost) async throws -> Void) {
        host?.targets.withTargetIDs { [self] ids in select(ids, then: action) }
    }

    /// Says at once if the server would refuse a change, rather than after a question or a form.
    func withWritableSelection(
        _ action: @escaping @MainActor (Selection<Content>, any ItemActionsHost) async throws -> Void
    ) {
        withSelection { selection, host in
            try selection.checkWritable()
            try await action(selection, host)
        }
    }

    /// Starts a change to the selection, with progress if it is large.
    func change(
        _ doing: String, _ selection: Selection<Content>,
        work: @escaping @MainActor (BulkProgress) async throws -> Void
    ) {
        guard let host else { return }
        host.runChange(doing, count: selection.count) { progress in
            try await work(progress)
            host.targets.didApplyAction(to: selection.ids)
        }
    }

    private var accounts: [Account] { needs.workspace.state.loggedInAccounts }

    private func select(
        _ ids: Set<ItemID>,
        then action: @escaping @MainActor (Selection<Content>, any ItemActionsHost) async throws -> Void
    ) {
        guard let host, !ids.isEmpty else { return }
        let query = items.selection(of: ids, in: accounts)
        host.run(isBrief: true) {
            if let selection = try await query.fetch() { try await action(selection, host) }
        }
    }

    /// Several marked items are refused at once, before any of them is read.
    private func withSingleTarget(_ refusal: String, action: @escaping @MainActor (ItemID) -> Void) {
        host?.targets.withTargetIDs { [self] ids in
            if ids.count > 1 {
                host?.showStatus("\(refusal) Press \(needs.keyMap.name(of: .clear)) to clear the marks.")
            } else if let id = ids.first {
                action(id)
            }
        }
    }

    private func edit(startsOutside: Bool) {
        withSingleTarget("Only one can be edited at a time.") { [self] id in
            select([id]) { selection, host in
                try selection.checkWritable()
                host.openEditor(EditorRequest(draft: Draft(editing: selection.first), startsOutside: startsOutside))
            }
        }
    }

    private func move(_ selection: Selection<Content>, to account: Account) {
        guard let host else { return }
        host.run(isBrief: true) { [self] in
            let site = items.site(seeingMoveOf: selection, to: account)
            guard await host.confirm("Move", selection.subject, on: site, listing: selection.list) else { return }
            change("Moving", selection) { [self] progress in
                try await items.move(selection, to: account, progress: progress)
                host.targetsDidLeave(remark: remark(onMoving: selection, to: account))
            }
        }
    }

    private func remark(onMoving selection: Selection<Content>, to account: Account) -> String {
        if let note = account.note(onKeeping: selection.first.content) { return "Moved. \(note)" }
        let hasDrafts = account.capabilities[Content.kind]?.keepsStatus == true
        let place = hasDrafts ? "the drafts of \(account.name)" : account.name
        return needs.keyMap.undoable("Moved \(selection.subject) to \(place).")
    }
}
