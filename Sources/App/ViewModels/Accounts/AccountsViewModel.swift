import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// Every account on this computer, logged in or not.
public final class AccountsViewModel: ViewModel, Routing {
    public typealias Needs = HasAccounts & HasAccountRemoval & HasWorkspace & HasSyncScheduler & HasSyncIssues
        & HasClock & HasNotices

    public enum Route: Equatable {
        case addAccount
        case relogin(Account)
        case close
    }

    public let routes: Routes<Route> = Routes()
    public let list: ListModel<Line<AccountStatus>> = ListModel()
    /// More about the selected account.
    @Observed public private(set) var detail: [Paragraph] = []

    private let needs: any Needs

    public init(needs: any Needs) {
        self.needs = needs
        super.init(title: "Accounts")

        needs.workspace.$state.observe { [list] state in
            list.show(state.statuses.map { Self.line(for: $0, isVisible: state.visibleAccounts.contains($0.account)) })
        }.store(in: subscriptions)
        list.selectedRow.combine(needs.syncScheduler.$problems) { line, problems in
            line.map { Self.facts(about: $0.value, problems: problems, dates: DateWording(clock: needs.clock)) } ?? []
        }.bind(to: self, \.detail).store(in: subscriptions)
    }

    public var isLoggedIn: Bool { selection?.isLoggedIn == true }
    public var needsLogin: Bool { selection.map { !$0.isLoggedIn || $0.needsPassword } ?? false }
    public var isNarrowed: Bool { selection?.id == needs.workspace.state.narrowedAccount }

    public func addPressed() { routes.send(.addAccount) }

    public func logInPressed() {
        guard let account = selection else { return }
        guard account.isGuest else { return routes.send(.relogin(account)) }
        run("Logging in") { [accounts = needs.accounts] in
            _ = try await accounts.enterAsGuest(LoginRequest(account: account))
        }
    }

    /// Narrows the lists to the account, or widens them again.
    public func narrowPressed() {
        needs.workspace.narrow(to: isNarrowed ? nil : selection?.id)
        routes.send(.close)
    }

    public func renamePressed() {
        guard let account = selection else { return }
        let prompt = InlinePrompt(label: "Name", text: account.name)
        prompt.onSubmit = { [weak self, accounts = needs.accounts] name in
            guard !name.trimmed.isEmpty else { return }
            self?.run(isBrief: true) { try await accounts.rename(account, to: name) }
        }
        present(prompt)
    }

    public func logOutPressed() {
        guard let account = selection else { return }
        run(isBrief: true) { [self] in
            guard try await settleUnsentEdits(of: account) else { return }
            leave("Logging out") { [accounts = needs.accounts] in try await accounts.logOut(account) }
        }
    }

    public func removePressed() {
        guard let account = selection else { return }
        run(isBrief: true) { [self] in
            let unsynced = try await needs.accountRemoval.unsyncedData(of: account)
            let export = unsynced.isWorthExporting && account.isLoggedIn ? Alert.Button("Export, then remove") : nil
            let answer = await choose(
                title: "Remove \(account.name)?", message: Self.warning(about: unsynced, of: account),
                buttons: [.cancel, export, Alert.Button("Remove", role: .destructive)].compactMap { $0 })
            guard answer.role != .cancel else { return }
            leave("Removing") { [removal = needs.accountRemoval] in
                try await removal.remove(account, exportingFirst: answer == export)
            }
        }
    }

    private var selection: Account? { list.selection?.value.account }

    /// - Returns: Whether to go on and log out.
    private func settleUnsentEdits(of account: Account) async throws -> Bool {
        let send = Alert.Button("Send")
        let keep = Alert.Button("Keep")
        let discard = Alert.Button("Discard", role: .destructive)
        var lastFailure = ""
        while let count = needs.workspace.state.status(of: account.id)?.unsentEdits, count > 0 {
            let unsent = "\(count.counting("edit")) of \(account.name) \(count == 1 ? "has" : "have") not been sent."
            let message = "\(lastFailure)\(unsent) What you keep is sent when you log in again."
            switch await choose(title: "Unsent edits", message: message, buttons: [send, keep, discard, .cancel]) {
            case send:
                showStatus("Sending…")
                await needs.syncScheduler.sync([account.id])?.value
                let problem = needs.syncScheduler.problems.first { $0.account.id == account.id }
                lastFailure = problem.map { "\($0.message)\n\n" } ?? ""
            case keep:
                return true
            case discard:
                try await needs.syncIssues.discardAll(in: account.id)
                return true
            default:
                return false
            }
        }
        return true
    }

    /// Leaving the last account closes this screen, so what the person must be told goes out as a notice.
    private func leave(_ activity: Activity, work: @escaping @MainActor () async throws -> [String]) {
        run(activity) { [notices = needs.notices] in
            let messages = try await work()
            if !messages.isEmpty { notices.post(Alert(title: "Accounts", message: messages.joined(separator: "\n\n"))) }
        }
    }

    private static func line(for status: AccountStatus, isVisible: Bool) -> Line<AccountStatus> {
        let account = status.account
        let columns = [Column(account.kind.rawValue, width: 9), Column(account.loginState, width: 16, priority: 1)]
        return Line(
            id: String(account.id.rawValue), icon: isVisible ? "●" : " ", text: account.name, columns: columns,
            value: status)
    }

    private static func facts(about status: AccountStatus, problems: [SyncScheduler.Problem], dates: DateWording)
        -> [Paragraph]
    {
        let account = status.account
        var facts = Paragraph.fact("Server", account.connection?.server ?? "this computer")
        guard account.isLoggedIn else { return facts }
        facts += Paragraph.fact(
            "Holds", "\(status.counts.posts.counting("post")), \(status.counts.todos.counting("to-do"))")
        facts += Paragraph.fact("Synced", account.lastSynced.map(dates.full))
        facts += Paragraph.fact("Unsent", status.unsentEdits > 0 ? status.unsentEdits.counting("edit") : nil)
        facts += Paragraph.fact("Problem", problems.first { $0.account.id == account.id }?.message)
        return facts
    }

    private static func warning(about unsynced: UnsyncedData, of account: Account) -> String {
        var losses: [String] = []
        if unsynced.items > 0 {
            losses.append("\(unsynced.items.counting("item")) that exist\(unsynced.items == 1 ? "s" : "") only here")
        }
        if unsynced.itemsWithLocalFields > 0 {
            losses.append(
                "stars or details of \(unsynced.itemsWithLocalFields.counting("item")) that the server does not keep")
        }
        if unsynced.itemsInTrash > 0 { losses.append("\(unsynced.itemsInTrash.counting("item")) in its trash") }
        if unsynced.itemsWithHistory > 0 {
            losses.append("the earlier versions of \(unsynced.itemsWithHistory.counting("item"))")
        }
        if unsynced.drafts > 0 { losses.append("\(unsynced.drafts.counting("unsaved text")), which no export holds") }

        var lines = ["It holds nothing that exists only here."]
        if !losses.isEmpty { lines = ["This cannot be brought back:"] + losses.map { "• \($0)" } + [""] }
        if unsynced.isWorthExporting, !account.isLoggedIn { lines.append("To export it, log in first.") }
        if let site = account.site { lines.append("Nothing is deleted on \(site).") }
        return lines.joined(separator: "\n").trimmed
    }
}
