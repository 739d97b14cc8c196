import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// What has left the lists, the latest first, to be restored or removed for good.
public final class TrashViewModel: ViewModel {
    public typealias Needs = UndoActions.Needs & HasTrash & HasWorkspace & HasClock & HasSettings & HasKeyMap

    public let list: ListModel<TrashEntry> = ListModel()
    public let emptyText: String =
        "The trash is empty. What leaves your lists stays here for \(TrashEntry.daysKept) days."
    /// Why the selected item is here, and what it says.
    public private(set) lazy var detail: DetailPane = DetailPane(host: self)
    public private(set) lazy var undo: UndoActions = UndoActions(host: self, needs: needs)

    private let needs: any Needs
    private var storeChanges: Subscription?

    public init(needs: any Needs) {
        self.needs = needs
        super.init(title: "Trash")

        needs.workspace.scope.map(\.visible).observe { [weak self] _ in self?.reload() }.store(in: subscriptions)
        list.selectedRow.map { $0?.id }.observe { [weak self] in self?.describe($0) }.store(in: subscriptions)
        if needs.workspace.state.unseenRemovals > 0 {
            run { [accounts] in try await needs.trash.markAsSeen(in: accounts) }
        }
    }

    public var hasSelection: Bool { list.selection != nil }
    public var hasMarks: Bool { !list.marks.isEmpty }

    public func line(for entry: TrashEntry) -> Line<TrashEntry> {
        let state = needs.workspace.state
        var columns = [
            Column(entry.isTick ? "tick" : entry.id.kind.noun, width: 7, priority: 1),
            Column(
                entry.reason.summary, width: 16, style: entry.reason == .sync ? TextStyle(.warning) : .secondary,
                priority: 3),
            Column(needs.listDates.recent(entry.removed), width: 11, alignment: .trailing, priority: 2),
        ]
        if state.visibleAccounts.count > 1 {
            columns.insert(Column(state.account(entry.account)?.name ?? "", width: 20), at: 0)
        }
        return Line(id: "\(entry.id)", text: entry.label.orUntitled, columns: columns, value: entry)
    }

    public func markPressed() {
        list.toggleMark()
        list.move(.down)
    }

    public func markAllPressed() {
        run(isBrief: true) { [self] in list.marks = try await listing.allIDs() }
    }

    public func clearPressed() { list.marks = [] }

    public func restorePressed() {
        run(isBrief: true) { [self, targets] in try await restore(targets) }
    }

    /// Restores all that one sync, or one action, removed.
    public func restoreTogetherPressed() {
        guard let entry = list.selection else { return }
        run(isBrief: true) { [self] in try await restore(needs.trash.removedTogether(with: entry).fetch()) }
    }

    public func purgePressed() {
        let subject = hasMarks ? list.marks.count.counting("item") : list.selection?.label.quoted ?? ""
        run(isBrief: true) { [self, targets] in await purge(targets, question: "Remove \(subject) for good?") }
    }

    public func emptyPressed() {
        run(isBrief: true) { [self] in
            let ids = try await listing.allIDs()
            await purge(ids, question: "Empty the trash of its \(ids.count.counting("item"))?")
        }
    }

    public override func close() {
        super.close()
        storeChanges = nil
    }

    private var accounts: [AccountID] { needs.workspace.scope.value.visible }
    private var listing: TrashListing { needs.trash.listing(in: accounts) }

    /// The marked entries or, with none, the one under the cursor.
    private var targets: Set<TrashEntry.ID> { hasMarks ? list.marks : Set(list.selection.map { [$0.id] } ?? []) }

    private func reload() {
        let marks = list.marks
        storeChanges = listing.observeNextChange { [weak self] in self?.reload() }
        list.replaceSource(listing, keepingSelection: true)
        list.marks = marks
    }

    private func describe(_ id: TrashEntry.ID?) {
        guard let id else { return detail.show([]) }
        detail.show(item: needs.trash.item(id, in: accounts)) { [dates = needs.listDates] in $0.paragraphs(dates: dates)
        }
    }

    private func restore(_ ids: Set<TrashEntry.ID>) async throws {
        let query = needs.trash.restoration(of: ids, in: needs.workspace.state.visibleAccounts)
        guard let restoration = try await query.fetch(),
            await confirm("Restore", restoration.subject, on: restoration.site)
        else { return }
        runChange("Restoring", count: restoration.count) { [self] progress in
            try await needs.trash.restore(restoration, progress: progress)
            list.marks = []
            showStatus(needs.keyMap.undoable(restoration.remark))
        }
    }

    private func purge(_ ids: Set<TrashEntry.ID>, question: String) async {
        let answer = await choose(
            title: question, message: "Earlier versions go too. This cannot be undone.",
            buttons: [.cancel, Alert.Button("Remove for good", role: .destructive)])
        guard answer.role == .destructive else { return }
        runChange("Removing", count: ids.count) { [self] progress in
            let purge = try await needs.trash.purge(ids, in: accounts, progress: progress)
            list.marks = []
            showStatus(purge.remark)
        }
    }
}
