import PosternEditing
import PosternModel
import PosternPresentation
import PosternStore
import PosternSync

/// Conflicts, and the edits that have not reached their server.
public final class ChangesViewModel: LinesViewModel<SyncIssue> {
    private let monitor: SyncMonitor

    public init(needs: any Needs & HasSyncMonitor) {
        monitor = needs.syncMonitor
        super.init(title: "Changes", emptyText: "No conflicts, and nothing is waiting to be sent.", needs: needs)
    }

    public var isConflict: Bool { if case .conflict = selection?.state { true } else { false } }
    public var hasItem: Bool { selection?.item != nil }
    public var canOpen: Bool { hasItem && selection?.change != .deletion }
    public var canRetry: Bool { hasItem && !isConflict }

    public func openPressed() {
        guard let attention = selection, let id = attention.item else { return }
        switch attention.state {
        case .conflict(.fields): onRoute?(.conflict(attention))
        case .conflict: decideDeletion(attention)
        case _ where attention.kind == .comment: editComment(id, in: attention.account)
        default: onRoute?(attention.kind == .post ? .post(id) : .todo(id))
        }
    }

    public func retryPressed() {
        guard let attention = selection else { return }
        run { [self] in
            let site = attention.state == .held ? workspace.account(attention.account)?.site : nil
            guard await confirm("Publish", attention.label.quoted, on: site) else { return }
            try await workspace.perform("retry \(attention.label.quoted)", site: site) {
                try $0.syncIssues.retry(attention)
            }
            monitor.sync([attention.account])
        }
    }

    public func discardPressed() {
        guard let attention = selection else { return }
        run { [self] in
            let site = attention.kind == .todo ? nil : workspace.account(attention.account)?.site
            try await workspace.perform("discard the change to \(attention.label.quoted)", site: site) {
                try $0.syncIssues.discard(attention)
            }
            let isGone = attention.change == .creation || attention.state == .conflict(.deletedThere)
            showStatus(undoable(isGone ? "Deleted \(attention.label.quoted)." : "Discarded your change."))
        }
    }

    override func lines(_ reader: Reader) throws -> [Line<SyncIssue>] {
        try reader.syncIssues.all(in: workspace.reach).map { attention in
            let isCalm = if case .waiting = attention.state { true } else { false }
            let columns = [
                Column(workspace.account(attention.account)?.name ?? "", width: 20),
                Column(attention.kind.noun, width: 7, priority: 1),
                Column(attention.standing, width: 10, style: isCalm ? .secondary : TextStyle(.warning), priority: 2),
            ]
            return Line(
                id: "\(attention.id)", icon: isCalm ? "↑" : "!", text: attention.label.orUntitled, columns: columns,
                value: attention)
        }
    }

    override func detail(of attention: SyncIssue, reader: Reader) -> [Paragraph] { [Paragraph(attention.explanation)] }

    /// A reply has no page of its own, and this is the only way back to the text of one that was refused.
    private func editComment(_ id: ItemID, in account: AccountID) {
        attempt {
            guard let comment = try workspace.store.read({ try $0.items.item(CommentContent.self, id, in: [account]) })
            else { return }
            onRoute?(.editor(Draft(of: comment.content, item: id, in: account)))
        }
    }

    private func decideDeletion(_ attention: SyncIssue) {
        run { [self] in
            let site = workspace.account(attention.account)?.site
            let buttons = [Alert.Button("Keep it"), Alert.Button("Delete it", role: .destructive), .cancel]
            let message = "\(attention.explanation) What you choose holds here and on \(site ?? "this computer")."
            let answer = await choose(title: attention.label.quoted, message: message, buttons: buttons)
            guard answer.role != .cancel else { return }
            try await workspace.perform("resolve \(attention.label.quoted)", site: attention.kind == .todo ? nil : site)
            {
                try $0.syncIssues.resolve(attention, answer.role == .destructive ? .delete : .keep)
            }
        }
    }
}
