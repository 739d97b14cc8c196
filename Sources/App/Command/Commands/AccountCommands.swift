import PosternAccounts
import PosternEditing
import PosternJSON
import PosternModel
import PosternStore

extension Option {
    fileprivate static let allAccounts: Option = Option("all", "Log out of every account")
}

extension Command {
    static let logout: Command = Command(
        name: "logout", options: [.allAccounts], summary: "Log out, which hides an account's items",
        example: "logout --account sam"
    ) { call in
        let accounts = try call.requireAccounts()
        guard accounts.count == 1 || call.arguments.has(.allAccounts) else {
            let names = accounts.map(\.name).joined(separator: ", ")
            throw UsageError("Several accounts are logged in: \(names). Give --account NAME or --all.")
        }
        for account in accounts {
            let waiting = try call.store.read { try $0.outbox.count(in: [account.id]) }
            let notices = try await call.dependencies.accounts.logOut(account)
            call.console.say("Logged out of \(account.name).")
            for notice in notices { call.console.say(notice) }
            if waiting > 0 { call.console.say("Kept \(waiting.counting("unsent edit")) for when you log in again.") }
        }
    }

    static let accounts: Command = Command(
        name: "accounts", options: [.json], summary: "List accounts, logged in or not", example: "accounts --json"
    ) { call in
        let accounts = try call.namedAccount().map { [$0] } ?? call.store.read { try $0.accounts.all() }
        let entries = try call.store.read { reader in
            try accounts.map { (account: $0, waiting: try reader.outbox.count(in: [$0.id])) }
        }
        try call.printList(
            line: { account, waiting in
                "\(account.name)\t\(account.kind.rawValue)\t\(account.standing)"
                    + (waiting > 0 ? ", \(waiting) waiting" : "")
            },
            json: { account, waiting in
                [
                    "name": .string(account.name), "kind": .string(account.kind.rawValue),
                    "server": JSONValue(account.connection?.server),
                    "user": JSONValue(account.isGuest ? nil : account.user), "loggedIn": .bool(account.isLoggedIn),
                    "needsPassword": .bool(account.needsPassword), "lastSynced": JSONValue(account.lastSynced?.iso),
                    "pending": JSONValue(waiting),
                ]
            }, forEach: entries.forEach)
    }
}
