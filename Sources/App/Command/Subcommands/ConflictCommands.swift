import PosternModel
import PosternServices
import PosternText
import PosternWording

extension Option {
    fileprivate static let conflictKind: Option = Option(
        "kind", "KIND", "The kind of item, where several with that id are in conflict",
        choices: ItemKind.allCases.map(\.rawValue))
    fileprivate static let take: Option = Option(
        "take", "SIDE", "What to keep wherever the two sides conflict",
        choices: ConflictReview.Side.allCases.map(\.rawValue))
}

extension Command {
    static let showConflict: Command = Command(
        name: "conflicts show", arguments: ["ID"], options: [.conflictKind],
        summary: "Print a text in conflict, with both versions marked", example: "conflicts show 12 > merged.txt"
    ) { call in
        let layout = ConflictLayout(try call.namedConflict(), dates: try call.dates)
        let detail = layout.review.detail
        call.console.say(detail.issue.explanation)
        for question in layout.review.questions where question.hunk == nil {
            for side in [ConflictReview.Side.mine, .theirs] {
                let value = layout.lines(of: question, answer: .take(side)).joined(separator: " ")
                call.console.say("\(layout.place(of: question)), \(side.rawValue): \(value)")
            }
        }
        if detail.myBody.format == .html { call.console.say("The text is HTML.") }
        try call.printKeepingLineEnds(layout.review.text?.markedUp ?? detail.myBody.text)
    }

    static let resolveConflict: Command = Command(
        name: "conflicts resolve", arguments: ["ID"], options: [.take, .bodyFile, .encoding, .conflictKind],
        summary: "Settle a conflict", example: "conflicts resolve 12 --take theirs"
    ) { call in
        guard call.arguments.has(.take) || call.arguments.has(.bodyFile) else {
            throw UsageError("conflicts resolve needs \(Option.take.usage), or \(Option.bodyFile.usage).")
        }
        // Standard input may come from a person's editor, so the conflict is read only after it.
        let text = try call.bodyFromFile()
        let detail = try call.namedConflict()
        let issue = detail.issue
        let resolution = try ConflictReview(detail).resolution(taking: call.arguments.choice(.take), text: text)
        guard let account = try call.accounts().first(where: { $0.id == issue.account }) else {
            throw Failure(Invocation.nobodyLoggedIn)
        }
        try await call.services.syncIssues.resolve(issue, in: account, as: resolution)

        if let rest = try call.services.syncIssues.conflict(issue.id, in: [account.id]).readNow() {
            throw Failure("That is saved, but a conflict remains. \(rest.issue.explanation) Settle it with --take.")
        }
        try call.reportUnsentEdits(in: account)
    }
}

extension Invocation {
    /// The conflict of the item that the first argument names. Each kind of item has its own ids.
    fileprivate func namedConflict() throws -> ConflictDetail {
        let id = try arguments.id()
        let accounts = try requireAccounts().map(\.id)
        let kind: ItemKind? = arguments.choice(.conflictKind)
        let found = try (kind.map { [$0] } ?? ItemKind.allCases).compactMap {
            try services.syncIssues.conflict(.item($0, id), in: accounts).readNow()
        }
        guard let first = found.first else {
            throw Failure("No \(kind?.noun ?? "item") with the id \(id) is in conflict. Run postern conflicts.")
        }
        guard found.count == 1 else {
            let choices = found.map { "--kind \($0.issue.kind.rawValue)" }.joined(separator: " or ")
            throw UsageError("Several items with the id \(id) are in conflict. Add \(choices).")
        }
        return first
    }

    /// The text is meant to be edited and handed back, so its harmless Windows line ends are left as they are.
    fileprivate func printKeepingLineEnds(_ text: String) throws {
        let lines = text.split(separator: "\r\n" as Character, omittingEmptySubsequences: false)
        let printed = lines.map { String($0).escapingControlCodes }.joined(separator: "\r\n")
        if !printed.hasSameBytes(as: text) {
            console.say("Its control codes are shown as marks. postern conflicts --json has the text exactly.")
        }
        try console.write(printed)
    }
}
