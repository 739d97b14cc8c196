import FoundationEssentials
import PosternAccounts
import PosternEditing
import PosternModel
import PosternPresentation
import PosternStore
import PosternSync
import PosternTransfer

/// Every account on this computer, logged in or not.
public final class AccountsViewModel: LinesViewModel<Account> {
    /// Called with what the person must be told, since logging out may close this screen.
    public var onNotice: (@MainActor (Alert) -> Void)?
    private let accounts: AccountService
    private let monitor: SyncMonitor

    public init(needs: any Needs & HasAccounts & HasSyncMonitor) {
        accounts = needs.accounts
        monitor = needs.syncMonitor
        super.init(title: "Accounts", emptyText: "No accounts.", needs: needs)
    }

    public var isLoggedIn: Bool { selection?.isLoggedIn == true }
    public var needsLogin: Bool { selection.map { !$0.isLoggedIn || $0.needsPassword } ?? false }
    public var isNarrowed: Bool { selection?.id == workspace.state.narrowed }

    public func addPressed() { onRoute?(.logIn(nil)) }

    public func logInPressed() {
        guard let account = selection else { return }
        guard account.isGuest else { return onRoute?(.logIn(account)) ?? () }
        run("Logging in") { [accounts, workspace] in
            _ = try await accounts.enterAsGuest(LoginRequest(account: account))
            workspace.refresh()
        }
    }

    /// Narrows the lists to the account, or widens them again.
    public func narrowPressed() {
        workspace.narrow(to: isNarrowed ? nil : selection?.id)
        onRoute?(.back(nil))
    }

    public func renamePressed() {
        guard let account = selection else { return }
        let prompt = InlinePrompt(label: "Name", text: account.name)
        prompt.onSubmit = { [weak self, workspace] text in
            guard !text.trimmed.isEmpty else { return }
            self?.run(isBrief: true) {
                try await workspace.write { _ = try $0.accounts.change(account.id) { $0.name = text.trimmed } }
            }
        }
        present(prompt)
    }

    public func logOutPressed() {
        guard let account = selection else { return }
        run(isBrief: true) { [self] in
            guard try await settleUnsentEdits(of: account) else { return }
            leave("Logging out") { [accounts] in try await accounts.logOut(account) }
        }
    }

    public func removePressed() {
        guard let account = selection else { return }
        run(isBrief: true) { [self] in
            let loss = try await workspace.store.readInBackground { try Loss(removing: account, reader: $0) }
            let export = loss.isWorthExporting && account.isLoggedIn ? Alert.Button("Export, then remove") : nil
            let message = loss.warning(about: account)
            let buttons = [.cancel, export, Alert.Button("Remove", role: .destructive)].compactMap { $0 }
            let answer = await choose(title: "Remove \(account.name)?", message: message, buttons: buttons)
            guard answer.role != .cancel else { return }
            let path = answer == export ? backupPath(of: account) : nil
            leave("Removing") { [accounts, store = workspace.store] in
                if let path { try await Backup.write(accounts: [account], from: store, toFile: path) }
                try Task.checkCancellation()
                // A draft may have a file beside the database.
                for draft in loss.drafts { DraftKeeper(draft, store: store).removeFile() }
                return try await accounts.remove(account)
                    + [path.map { "Its items are in \($0). To bring them back, use postern import." }].compactMap { $0 }
            }
        }
    }

    override func lines(_ reader: Reader) throws -> [Line<Account>] {
        workspace.state.known.map { account in
            Line(
                id: String(account.id.rawValue), icon: workspace.scope.contains(account.id) ? "●" : " ",
                text: account.name,
                columns: [Column(account.kind.rawValue, width: 9), Column(account.standing, width: 16, priority: 1)],
                value: account)
        }
    }

    override func detail(of account: Account, reader: Reader) throws -> [Paragraph] {
        let place = Paragraph.fact("Server", account.connection?.server ?? "this computer")
        guard account.isLoggedIn else { return place }
        let (counts, waiting) = (
            try reader.summaries.counts(in: [account.id]), try reader.outbox.count(in: [account.id])
        )
        return place + Paragraph.fact("Holds", "\(counts.posts.counting("post")), \(counts.todos.counting("to-do"))")
            + Paragraph.fact("Synced", account.lastSynced.map(dates.full))
            + Paragraph.fact("Unsent", waiting > 0 ? waiting.counting("edit") : nil)
            + Paragraph.fact("Problem", monitor.problems.first { $0.account.id == account.id }?.message)
    }

    /// - Returns: Whether to go on and log out.
    private func settleUnsentEdits(of account: Account) async throws -> Bool {
        let (send, keep) = (Alert.Button("Send"), Alert.Button("Keep"))
        var failure = ""
        while case let count = try workspace.store.read({ try $0.outbox.count(in: [account.id]) }), count > 0 {
            let message =
                "\(failure)\(count.counting("edit")) of \(account.name) \(count == 1 ? "has" : "have") not been sent. What you keep is sent when you log in again."
            switch await choose(
                title: "Unsent edits", message: message,
                buttons: [send, keep, Alert.Button("Discard", role: .destructive), .cancel])
            {
            case keep: return true
            case .cancel: return false
            case send:
                showStatus("Sending…")
                await monitor.sync([account.id])?.value
                failure = monitor.problems.first { $0.account.id == account.id }.map { "\($0.message)\n\n" } ?? ""
            default:
                try await workspace.write { try $0.syncIssues.discardAll(in: account.id) }
                return true
            }
        }
        return true
    }

    private func leave(_ activity: Activity, _ work: @escaping @MainActor () async throws -> [String]) {
        run(activity) { [workspace, onNotice] in
            let notices = try await work()
            workspace.refresh()
            if !notices.isEmpty { onNotice?(Alert(title: "Accounts", message: notices.joined(separator: "\n\n"))) }
        }
    }

    /// The account's number is never used again, so no earlier export is overwritten.
    private func backupPath(of account: Account) -> String {
        "\(workspace.store.folder)/removed-account-\(account.id.rawValue).json"
    }
}

extension Loss {
    fileprivate func warning(about account: Account) -> String {
        let parts = [
            (items, "\(items.counting("item")) that exist\(items == 1 ? "s" : "") only here"),
            (details, "stars or details of \(details.counting("item")) that the server does not keep"),
            (drafts.count, "\(drafts.count.counting("unsaved text")), which no export holds"),
        ].filter { $0.0 > 0 }.map { "• \($0.1)\n" }
        let loss =
            parts.isEmpty
            ? "It holds nothing that exists only here." : "This cannot be brought back:\n" + parts.joined()
        let advice = [
            isWorthExporting && !account.isLoggedIn ? "To export it, log in first." : nil,
            account.site.map { "Nothing is deleted on \($0)." },
        ]
        return ([loss] + advice.compactMap { $0 }).joined(separator: "\n").trimmed
    }
}
