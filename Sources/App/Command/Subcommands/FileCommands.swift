import PosternCalendar
import PosternFiles
import PosternModel
import PosternPlatform
import PosternServices
import PosternText
import PosternWording

extension Option {
    static let encoding: Option = Option("encoding", "NAME", "The file's encoding, such as shift_jis or latin2")
    fileprivate static let fileFormat: Option = Option(
        "format", "FORMAT", "The kind of file",
        choices: FileFormat.allCases.map(\.rawValue) + [ImportFormat.markdown.rawValue])
    fileprivate static let output: Option = Option("output", "FOLDER", "Where Markdown files go, such as content/posts")
    fileprivate static let importFormat: Option = Option(
        "format", "FORMAT", "The kind of file", choices: ImportFormat.allCases.map(\.rawValue))
    fileprivate static let dateOrder: Option = Option(
        "dates", "ORDER", "How to read 03/04/2027", choices: DateOrder.allCases.map(\.rawValue))
    fileprivate static let agreed: Option = Option("yes", "Import into an account that has a server without asking")
    fileprivate static let only: Option = Option(
        "only", "KIND", "Export just these", choices: ExportedKinds.allCases.map(\.rawValue))
}

/// What `--only` takes.
private enum ExportedKinds: String, CaseIterable {
    case posts, todos

    var kinds: Set<ItemKind> { self == .posts ? [.post, .comment] : [.todo] }
}

extension Command {
    static let importFile: Command = Command(
        name: "import", arguments: ["FILE"], options: [.importFormat, .encoding, .dateOrder, .agreed],
        summary: "Add what a JSON, CSV, todo.txt, iCalendar, OPML or Markdown file or folder holds, all or none",
        example: "import backup.json"
    ) { call in
        let dates = try call.dates
        var options = ImportOptions(now: dates.now, zone: dates.zone)
        options.format = call.arguments.choice(.importFormat)
        options.dateOrder = call.arguments.choice(.dateOrder)
        options.encoding = call.arguments[.encoding]
        let file = try ImportFile(path: Arguments.path(call.arguments.positionals[0]), options: options)
        let account = try call.importTarget(for: file)
        try await call.report(call.importShowingProgress(file, into: account), of: account)
    }

    static let export: Command = Command(
        name: "export", options: [.fileFormat, .only, .output],
        summary: "Print your items as a file; JSON is the backup",
        example: "export --format json > backup.json"
    ) { call in
        let isMarkdown = call.arguments.choice(.fileFormat) == ImportFormat.markdown
        guard isMarkdown == call.arguments.has(.output) else {
            throw UsageError(
                "Markdown is written to a folder, and nothing else is: give --format markdown --output FOLDER.")
        }
        if isMarkdown, call.arguments.choice(.only) == ExportedKinds.todos {
            throw UsageError("markdown holds only posts.")
        }
        let format: FileFormat = call.arguments.choice(.fileFormat) ?? .json
        let kinds = (call.arguments.choice(.only) as ExportedKinds?)?.kinds ?? format.kinds
        guard !kinds.isDisjoint(with: format.kinds) else {
            throw UsageError("\(format.rawValue) holds \(kinds.contains(.todo) ? "no" : "only") to-dos.")
        }
        if !call.arguments.has(.account) {
            for account in try call.services.accounts.all() where !account.isLoggedIn {
                call.console.say("Left out \(account.name), which is logged out. Log in to include it.")
            }
        }
        if let folder = call.arguments[.output] { return try call.exportMarkdown(into: folder) }
        // A file gets the text exactly, and a terminal gets it with control codes made inert.
        let isTerminal = isatty(STDOUT_FILENO) == 1
        try call.services.transfer.export(kinds, of: call.requireAccounts(), as: format) {
            try call.console.write(isTerminal ? $0.replacing("\r\n", with: "\n").escapingControlCodes : $0)
        }
    }
}

extension Invocation {
    /// An account with a server must be both named and agreed to. Feeds need none.
    ///
    /// - Returns: Nil for the account of the feeds.
    fileprivate func importTarget(for file: ImportFile) throws -> Account? {
        switch try file.destination(among: accounts()) {
        case .local(let account): return account
        case .feeds: return nil
        case .server(let account): return try agreed(toSending: file, to: account)
        case nil: throw Failure(Self.nobodyLoggedIn)
        }
    }

    private func agreed(toSending file: ImportFile, to account: Account) throws -> Account {
        guard arguments.has(.account) else {
            throw Failure(
                "No local account is logged in. Make one with postern register, "
                    + "or send the items to a server with --account \(account.name).")
        }
        if arguments.has(.agreed) { return account }
        // Any text can pass for todo.txt, and the count is what gives a wrong file away.
        let counts = try file.itemCounts()
        let effect =
            "The file holds \(counts.tally ?? "no posts or to-dos"). What the server of \(account.name) can keep "
            + "will be sent to it, posts as drafts."
        guard Prompt.isPossible else { throw Failure("\(effect) Add --yes to agree. Nothing was imported.") }
        guard Prompt(console: console).confirm("\(effect) Import them?") else { throw Failure("Nothing was imported.") }
        return account
    }

    fileprivate func importShowingProgress(_ file: ImportFile, into account: Account?) async throws -> Import.Outcome {
        let transfer = try services.transfer
        let others = try accounts()
        let (counts, feed) = AsyncStream<Int>.makeStream(bufferingPolicy: .bufferingNewest(1))
        let outcome = Task {
            defer { feed.finish() }
            return try await transfer.importFile(file, into: account, beside: others) { feed.yield($0) }
        }
        for await count in counts { console.showProgress("Read \(count) items…") }
        console.showProgress("")
        return try await outcome.value
    }

    fileprivate func report(_ outcome: Import.Outcome, of account: Account?) throws {
        let report = outcome.report
        let outcomes = [("Added", report.added), ("updated", report.updated), ("skipped", report.skipped)]
        let known = report.knownFeeds > 0 ? "; \(report.knownFeeds) followed already" : ""
        let hasFeeds = report.feeds + report.knownFeeds > 0
        if hasFeeds { try console.print("Added \(report.feeds.counting("feed"))\(known).") }
        if !hasFeeds || outcomes.contains(where: { $1.tally != nil }) {
            try console.print(outcomes.map { "\($0) \($1.tally ?? "0")" }.joined(separator: "; ") + ".")
        }
        try console.flush()
        for note in outcome.notes { console.say(note) }
        reportSitePosts(of: report)
        if report.added[.todo] != nil, let site = account?.site, account?.syncs(.todo) == false {
            console.say("\(site) keeps no to-dos, so they stay on this computer.")
        }
        if report.trashed > 0 { console.say("Added \(report.trashed.counting("item")) to the trash.") }
        if report.versions > 0 { console.say("Added \(report.versions.counting("version")) to the history.") }
        if report.differing > 0 {
            console.say(
                "Kept \(report.differing.counting("item")) that the file has otherwise, but not with a later change time."
            )
        }
        if report.feeds > 0 { console.say("Run postern sync to fetch the feeds.") }
        let waiting = try account.map { try services.syncIssues.unsentCount(in: $0.id).readNow() } ?? 0
        if waiting > 0 { console.say("\(waiting.counting("change")) waiting to be sent. Run postern sync.") }
    }

    private func reportSitePosts(of report: ImportReport) {
        if report.restoredSources > 0 {
            console.say("Restored the Markdown of \(report.restoredSources.counting("post")) that the site has.")
        }
        if report.superseded > 0 {
            console.say(
                "Kept the site's text of \(report.superseded.counting("post")). The file's is in the history.")
        }
        for (account, titles) in report.unsentTitles.sorted(by: { $0.key < $1.key }) {
            console.say(
                "The local account \(account) has \(titles.count.counting("draft")) with writing that was never sent "
                    + "to its site: \(titles.map(\.quoted).joined(separator: ", ").excerpt(limit: 600)).")
        }
    }
}
