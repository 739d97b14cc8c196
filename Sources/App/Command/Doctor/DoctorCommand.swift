import PosternAccounts
import PosternModel
import PosternPresentation
import PosternStore

extension Command {
    static let doctor: Command = Command(
        name: "doctor", summary: "Check the terminal, files, keyring and accounts, and say what to do",
        example: "doctor"
    ) { call in
        var findings: [Finding] = []
        // Each is printed as it comes, since a server may take long to answer.
        @MainActor func report(_ finding: Finding) throws {
            findings.append(finding)
            try call.console.print(finding.line)
            try call.console.flush()
        }
        let appID = Postern.appID
        for finding in [Finding.terminal, .locale, .configuration(of: appID), .settings(of: appID)] {
            try report(finding)
        }
        try report(await .keyring(Keyring(appID: appID)))
        let database = await Finding.database { try call.store }
        try report(database)
        if database.verdict == .fine {
            for account in try call.namedAccount().map({ [$0] }) ?? call.store.read({ try $0.accounts.all() }) {
                try report(await .account(account, service: call.dependencies.accounts, store: call.store))
            }
        }
        let faults = findings.count { $0.verdict == .fault }
        guard faults == 0 else { throw Failure("Found \(faults.counting("fault")).") }
    }
}
