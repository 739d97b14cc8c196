import PosternJSON
import PosternModel
import PosternServices
import PosternWording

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
            let waiting = try call.services.syncIssues.unsentCount(in: account.id).readNow()
            let notices = try await call.services.accounts.logOut(account)
            call.console.say("Logged out of \(account.name).")
            for notice in notices { call.console.say(notice) }
            if waiting > 0 { call.console.say("Kept \(waiting.counting("unsent edit")) for when you log in again.") }
        }
    }

    static let accounts: Command = Command(
        name: "accounts", options: [.json], summary: "List accounts, logged in or not", example: "accounts --json"
    ) { call in
        let entries = try call.knownAccounts().map { account in
            (account: account, waiting: try call.services.syncIssues.unsentCount(in: account.id).readNow())
        }
        try call.printList(
            line: { account, waiting in
                "\(account.name)\t\(account.kind.rawValue)\t\(account.loginState)"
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
