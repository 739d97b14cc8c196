import PosternFiles
import PosternJSON
import PosternModel
import PosternPresentation
import PosternServices
import PosternSync
import PosternWording

extension Command {
    static let sync: Command = Command(
        name: "sync", summary: "Sync every account that has a server", example: "sync --account sam@blog.example"
    ) { call in
        // The feeds come last, so that a slow one does not keep the person's own edits waiting.
        let accounts = try call.requireAccounts().filter(\.hasServer).sorted { !$0.holdsFeeds && $1.holdsFeeds }
        if accounts.isEmpty { call.console.say("Nothing to sync: no account has a server.") }
        var failures: [String] = []
        for account in accounts {
            do {
                let report = try await call.sync(account)
                let changes = [("sent", report.sent), ("received", report.received), ("removed", report.removed)]
                    .compactMap { verb, counts in counts.tally.map { "\(verb) \($0)" } }
                let quiet = report.counts.conflicts == 0 ? "nothing new." : nil
                let summary = changes.isEmpty ? quiet : changes.joined(separator: "; ") + "."
                let trash = report.removed.tally.map {
                    "The server no longer has \($0), now in the trash here. Run `postern trash` to see or restore them."
                }
                for line in [summary, trash].compactMap({ $0 }) + report.notices {
                    call.console.say("\(account.name): \(line)")
                }
                if let problem = report.problem { failures.append("\(account.name): \(problem)") }
            } catch ServerError.needsPassword {
                // A token is kept with or without a keyring, but a real password is not.
                let advice = "\nWith no keyring, add --password-command CMD or --insecure-storage."
                let keeping = account.needsRealPassword ? advice : ""
                failures.append(
                    "\(account.name) needs a password. Run postern login --account \(account.name)\(keeping)")
            } catch {
                failures.append("\(account.name): \(error)")
            }
        }
        do {
            try await call.removeOldItems(of: accounts)
        } catch {
            failures.append("\(error)")
        }
        guard failures.isEmpty else { throw Failure(failures.joined(separator: "\n")) }
    }

    static let conflicts: Command = Command(
        name: "conflicts", options: [.json, .includeWaiting],
        summary: "List conflicts, and edits that a server refused", example: "conflicts --json"
    ) { call in
        let accounts = try call.requireAccounts()
        let names = Dictionary(uniqueKeysWithValues: accounts.map { ($0.id, $0.name) })
        let entries = try call.services.syncIssues.all(in: accounts.map(\.id)).readNow().filter {
            call.arguments.has(.includeWaiting) || $0.state != .waiting(reason: nil)
        }
        try call.printList(
            line: {
                "\($0.item?.description ?? "-")\t\($0.stateName)\t\($0.kind.noun) “\($0.label)” in \(names[$0.account] ?? ""). \($0.explanation)"
            },
            json: { JSONValue($0, account: names[$0.account] ?? "") }, forEach: entries.forEach)
        try call.console.flush()
        if !entries.isEmpty {
            call.console.say("To decide, open postern and press c. A script can use postern conflicts resolve.")
        }
    }
}

extension Option {
    fileprivate static let includeWaiting: Option = Option("all", "Include edits that are only waiting")
}

extension Invocation {
    /// Asks for a password that is needed, if there is a terminal to ask at.
    fileprivate func sync(_ account: Account) async throws -> SyncReport {
        let accounts = try services.accounts
        do {
            return try await syncShowingUploads(account)
        } catch ServerError.needsPassword where Prompt.isPossible && !account.isGuest {
            let password = try Prompt(console: console).secret("Password for \(account.name)")
            let login = try await accounts.logIn(accounts.request(for: account), password: password)
            if let notice = login.notice { console.say(notice) }
            return try await syncShowingUploads(login.account)
        }
    }

    fileprivate func removeOldItems(of accounts: [Account]) async throws {
        try await services.trash.purgeExpired()
        guard accounts.contains(where: \.holdsFeeds) else { return }
        let pruned = try await services.articles.prune(olderThanDays: Settings(appID: Postern.appID)[.keepsArticles])
        if pruned > 0 { console.say("Removed \(pruned.counting("old article")).") }
    }

    private func syncShowingUploads(_ account: Account) async throws -> SyncReport {
        let service = try services.sync
        let (steps, feed) = AsyncStream<SyncProgress>.makeStream(bufferingPolicy: .bufferingNewest(1))
        async let report = {
            defer { feed.finish() }
            return try await service.sync(account) { if case .uploading = $0 { feed.yield($0) } }
        }()
        for await case .uploading(let name, let percent) in steps {
            console.showProgress(percent < 100 ? "Uploading \(name): \(percent)%" : "")
        }
        console.showProgress("")
        return try await report
    }
}

extension JSONValue {
    fileprivate init(_ issue: SyncIssue, account: String) {
        var fields: [JSONValue] = []
        if case .conflict(.fields(let conflicts)) = issue.state {
            fields = conflicts.map {
                [
                    "name": .string($0.name.rawValue), "mine": JSONValue(field: $0.mine),
                    "theirs": JSONValue(field: $0.theirs),
                ]
            }
        }
        self = [
            "id": JSONValue(issue.item?.rawValue), "account": .string(account),
            "kind": .string(issue.kind.rawValue), "title": .string(issue.label),
            "state": .string(issue.stateName), "reason": .string(issue.explanation), "fields": .array(fields),
        ]
    }

    private init(field: FieldValue) {
        self = Int(fieldValue: field).map { JSONValue($0) } ?? JSONValue(String(fieldValue: field))
    }
}

extension [ItemKind: Int] {
    /// Such as `2 posts, 1 to-do`; nil when there is nothing to count.
    var tally: String? {
        let parts = ItemKind.allCases.compactMap { kind in self[kind].flatMap { $0 > 0 ? $0.counting(kind.noun) : nil }
        }
        return parts.isEmpty ? nil : parts.joined(separator: ", ")
    }
}
