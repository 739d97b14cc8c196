import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// Conflicts, and the edits that have not reached their server.
public final class ChangesViewModel: ViewModel, Routing {
    public typealias Needs = UndoActions.Needs & HasSyncIssues & HasSyncScheduler & HasComments & HasWorkspace
        & HasKeyMap

    public enum Route: Equatable {
        case conflict(SyncIssue)
        case disputedDeletion(SyncIssue)
        case post(ItemID)
        case todo(ItemID)
        case editor(EditorRequest)
    }

    public let routes: Routes<Route> = Routes()
    public let list: ListModel<SyncIssue> = ListModel()
    public let emptyText: String = "No conflicts, and nothing is waiting to be sent."
    /// What happened to the selected item.
    @Observed public private(set) var detail: [Paragraph] = []
    public private(set) lazy var undo: UndoActions = UndoActions(host: self, needs: needs)

    private let needs: any Needs
    private var storeChanges: Subscription?

    public init(needs: any Needs) {
        self.needs = needs
        super.init(title: "Changes")

        list.selectedRow.map { $0.map { [Paragraph($0.explanation)] } ?? [] }.bind(to: self, \.detail)
            .store(in: subscriptions)
        needs.workspace.scope.map(\.loggedIn).observe { [weak self] _ in self?.reload() }.store(in: subscriptions)
    }

    public var isConflict: Bool {
        if case .conflict = list.selection?.state { true } else { false }
    }

    public var hasItem: Bool { list.selection?.item != nil }
    public var canOpen: Bool { hasItem && list.selection?.change != .deletion }
    public var canRetry: Bool { hasItem && !isConflict }

    public func line(for issue: SyncIssue) -> Line<SyncIssue> {
        let isWaiting = if case .waiting = issue.state { true } else { false }
        let columns = [
            Column(account(of: issue)?.name ?? "", width: 20),
            Column(issue.kind.noun, width: 7, priority: 1),
            Column(issue.stateName, width: 10, style: isWaiting ? .secondary : TextStyle(.warning), priority: 2),
        ]
        let text = (issue.change == .deletion ? "Deleted: " : "") + issue.label.orUntitled
        return Line(id: "\(issue.id)", icon: isWaiting ? "↑" : "!", text: text, columns: columns, value: issue)
    }

    public func openPressed() {
        guard let issue = list.selection, let id = issue.item else { return }
        switch (issue.state, issue.kind) {
        case (.conflict(.fields), _): routes.send(.conflict(issue))
        case (.conflict, _): routes.send(.disputedDeletion(issue))
        case (_, .post): routes.send(.post(id))
        case (_, .todo): routes.send(.todo(id))
        case (_, .comment): editComment(id, in: issue.account)
        }
    }

    public func retryPressed() {
        guard let issue = list.selection, let account = account(of: issue) else { return }
        run(isBrief: true) { [self] in
            guard await confirm("Publish", issue.label.quoted, on: issue.siteSeeingRetry(in: account)) else { return }
            try await needs.syncIssues.retry(issue, in: account)
            needs.syncScheduler.sync([account.id])
        }
    }

    public func discardPressed() {
        guard let issue = list.selection, let account = account(of: issue) else { return }
        run(isBrief: true) { [self] in
            try await needs.syncIssues.discard(issue, in: account)
            showStatus(needs.keyMap.undoable(Self.outcome(ofDiscarding: issue)))
        }
    }

    public override func close() {
        super.close()
        storeChanges = nil
    }

    private static func outcome(ofDiscarding issue: SyncIssue) -> String {
        if case .conflict(.fields) = issue.state { return "Discarded your change where it conflicts." }
        let isGone = issue.change == .creation || issue.state == .conflict(.deletedThere)
        return isGone ? "Deleted \(issue.label.quoted)." : "Discarded your change."
    }

    private func account(of issue: SyncIssue) -> Account? { needs.workspace.state.account(issue.account) }

    private func reload() {
        let listing = needs.syncIssues.listing(in: needs.workspace.scope.value.loggedIn)
        storeChanges = listing.observeNextChange { [weak self] in self?.reload() }
        list.replaceSource(listing, keepingSelection: true)
    }

    /// A reply has no screen of its own, and this is the only way back to the text of one that was refused.
    private func editComment(_ id: ItemID, in account: AccountID) {
        run(isBrief: true) { [self] in
            guard let comment = try await needs.comments.items.item(id, in: [account]).fetch() else { return }
            routes.send(.editor(EditorRequest(draft: Draft(editing: comment))))
        }
    }
}
