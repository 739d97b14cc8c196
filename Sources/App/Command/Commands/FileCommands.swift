import PosternFormats
import PosternModel
import PosternStore

extension Command {
    static let importFile: Command = Command(
        name: "import", arguments: ["FILE"], summary: "Add the items of a JSON file, all or none",
        example: "import backup.json"
    ) { call in
        guard let account = try call.requireAccounts().first(where: { $0.kind == .local }) else {
            throw Failure("An import needs a local account. Make one with postern register.")
        }
        let file = try JSONImport(path: call.arguments.positionals[0])
        let report = try await call.store.write { transaction in
            var importer = Importer(into: account, in: transaction)
            try file.read { try importer.add($0) }
            return importer.report
        }
        let outcomes = [("Added", report.added), ("updated", report.updated), ("skipped", report.skipped)]
        try call.console.print(outcomes.map { "\($0) \($1.tally ?? "0")" }.joined(separator: "; ") + ".")
    }
}
