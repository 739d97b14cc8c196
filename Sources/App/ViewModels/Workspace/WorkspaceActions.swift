import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// What can be done from Posts and from To-dos alike, whatever is selected: syncing, and going elsewhere.
@MainActor
public final class WorkspaceActions {
    public typealias Needs = HasWorkspace & HasSyncScheduler & HasDrafts & HasKeyMap & TourOffer.Needs

    public let section: Section

    private weak var host: ViewModel?
    private let needs: any Needs
    /// What the last alert about a sync said, so that trying again while offline does not raise it again.
    private var toldFailures: [String] = []
    private let go: @MainActor (WorkspaceRoute) -> Void

    init(section: Section, host: ViewModel, needs: any Needs, go: @escaping @MainActor (WorkspaceRoute) -> Void) {
        self.section = section
        self.host = host
        self.needs = needs
        self.go = go
    }

    /// Whether an account cannot sync until its password is given, which syncing asks for.
    public var needsPassword: Bool { needs.workspace.state.loggedInAccounts.contains(where: \.needsPassword) }

    /// Whether something waits for the person on the screen of changes.
    public var needsDecision: Bool {
        let counts = needs.workspace.state.syncCounts
        return counts.conflicts + counts.undecided > 0
    }

    /// Whether a sync has removed so much that the person should look at the trash.
    public var needsLookAtTrash: Bool { needs.workspace.state.notableRemovals > 0 }

    public func sectionChosen(_ chosen: Section) {
        if chosen != section { go(.section(chosen)) }
    }

    public func accountsPressed() { go(.accounts) }
    public func authorsPressed() { go(.authors) }
    public func changesPressed() { go(.changes) }
    public func moderationPressed() { go(.moderation(in: nil)) }
    public func trashPressed() { go(.trash) }
    public func settingsPressed() { go(.settings) }

    /// The sync belongs to the app rather than to this screen, so it goes on if the screen goes.
    public func syncPressed() {
        guard let sync = needs.syncScheduler.syncAll() else {
            host?.showStatus("Nothing to sync: no account has a server.")
            return
        }
        host?.run { [weak self, removedBefore = needs.workspace.state.unseenRemovals] in
            await sync.value
            if !Task.isCancelled { self?.reportSync(removedBefore: removedBefore) }
        }
    }

    public func screenAppeared() {
        if let host { TourOffer(needs: needs).presentIfDue(on: host) }
        offerDrafts()
    }

    /// Offers what was being typed when Postern last ended, the latest first.
    private func offerDrafts() {
        let accounts = needs.workspace.scope.value.loggedIn
        guard let host, needs.drafts.mayHaveUnofferedDrafts(in: accounts) else { return }
        host.run(isBrief: true) { [self] in
            while !Task.isCancelled, let keeper = try await needs.drafts.nextDraftToRecover(in: accounts) {
                // After the editor, the rest are offered when this screen is back.
                if try await wantsToContinue(keeper, on: host) { return go(.recoveredDraft(keeper.release())) }
            }
        }
    }

    private func wantsToContinue(_ keeper: DraftKeeper, on host: ViewModel) async throws -> Bool {
        let proceed = Alert.Button("Continue")
        let discard = Alert.Button("Discard", role: .destructive)
        let answer = await host.choose(
            title: "Unsaved text",
            message: "You were writing \(keeper.draft.subject) when Postern ended. What you typed has been kept.",
            buttons: [proceed, Alert.Button("Later", role: .cancel), discard])
        if answer == discard { try await keeper.discard().value }
        return answer == proceed
    }

    private var isOffline: Bool {
        let problems = needs.syncScheduler.problems
        return !problems.isEmpty && problems.allSatisfy { $0.kind == .offline }
    }

    private func reportSync(removedBefore: Int) {
        let removed = needs.workspace.state.unseenRemovals - removedBefore
        let problems = needs.syncScheduler.problems
        let failures = problems.filter { $0.kind != .needsPassword }.map { "\($0.account.name): \($0.message)" }
        let isOld = failures == toldFailures
        toldFailures = failures
        if isOffline, isOld {
            host?.showStatus("Still offline. Your changes wait for the next sync.")
        } else if !failures.isEmpty {
            host?.present(Alert(title: "Could not sync", message: failures.joined(separator: "\n\n")))
        }
        if let problem = problems.first(where: { $0.kind == .needsPassword }) {
            go(.relogin(problem.account))
        } else if removed > 0 {
            let key = needs.keyMap.name(of: .showTrash)
            host?.showStatus("The sync removed \(removed.counting("item")). Press \(key) for the trash.")
        } else if needs.workspace.state.syncCounts.notStored > 0 {
            host?.showStatus("The server does not store changes, so they stay on this computer.")
        }
    }
}

extension Draft {
    fileprivate var subject: String {
        switch kind {
        case .comment: "a reply"
        case .post, .todo:
            "the \(kind.noun) \((values[FieldName.title.rawValue] ?? opened(as: PostContent.self).title).quoted)"
        }
    }
}
