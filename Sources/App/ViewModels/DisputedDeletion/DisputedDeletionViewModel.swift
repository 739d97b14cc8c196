import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// An item that one side edited and the other deleted, with the text that is at stake.
public final class DisputedDeletionViewModel: ViewModel, Routing {
    public typealias Needs = HasSyncIssues & HasWorkspace & HasNotices

    public enum Route: Equatable {
        case close
    }

    public let routes: Routes<Route> = Routes()
    @Observed public private(set) var paragraphs: [Paragraph] = []

    private let issue: SyncIssue
    private let needs: any Needs

    public init(_ issue: SyncIssue, needs: any Needs) {
        self.issue = issue
        self.needs = needs
        super.init(title: "Conflict in \(issue.label.quoted)")

        observe(needs.syncIssues.conflict(issue.id, in: [issue.account]), as: Self.paragraphs) { [weak self] in
            self?.paragraphs = $0
        }.store(in: subscriptions)
    }

    public func decidePressed() {
        run(isBrief: true) { [self] in
            let account = try needs.workspace.state.requireAccount(issue.account)
            let delete = Alert.Button("Delete it", role: .destructive)
            let answer = await choose(
                title: issue.label.quoted,
                message: "\(issue.explanation) What you choose holds here and on \(account.site ?? "this computer").",
                buttons: [Alert.Button("Keep it"), delete, .cancel])
            guard answer.role != .cancel else { return }
            try await needs.syncIssues.resolve(issue, in: account, as: answer == delete ? .delete : .keep)
            routes.send(.close)
            needs.notices.post(
                status: answer == delete ? "Deleted \(issue.label.quoted)." : "Kept \(issue.label.quoted).")
        }
    }

    private nonisolated static func paragraphs(of detail: ConflictDetail?) -> [Paragraph] {
        guard let detail else { return [Paragraph("This is no longer in conflict.", .secondary)] }
        let heading = [
            Paragraph(detail.issue.explanation, TextStyle(.warning)), .blank,
            Paragraph(detail.issue.label.orUntitled, .heading), .blank,
        ]
        return heading
            + detail.myBody.text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map {
                Paragraph(String($0))
            }
    }
}
