import PosternModel
import PosternSync

extension Command {
    static let sync: Command = Command(
        name: "sync", summary: "Sync every account that has a server", example: "sync --account sam@blog.example"
    ) { call in
        let accounts = try call.requireAccounts().filter { $0.kind != .local }
        if accounts.isEmpty { call.console.say("Nothing to sync: no account has a server.") }
        var failures: [String] = []
        for account in accounts {
            do {
                let report = try await call.dependencies.engine.sync(account)
                let changes = [
                    report.received.tally.map { "received \($0)" }, report.removed.tally.map { "removed \($0)" },
                ]
                .compactMap { $0 }
                call.console.say(
                    "\(account.name): \(changes.isEmpty ? "nothing new" : changes.joined(separator: "; ")).")
            } catch {
                failures.append("\(account.name): \(error)")
            }
        }
        guard failures.isEmpty else { throw Failure(failures.joined(separator: "\n")) }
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
