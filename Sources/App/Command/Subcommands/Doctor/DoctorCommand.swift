import PosternModel
import PosternPresentation
import PosternServices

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
        let database = await Finding("Database") { try await call.services.checkDatabase() }
        try report(database)
        if database.verdict == .fine {
            for account in try call.knownAccounts() {
                if account.holdsFeeds, account.isLoggedIn {
                    let feeds = try call.services.feeds.all(in: [account.id]).readNow().map(\.feed)
                    for finding in Finding.feeds(feeds) { try report(finding) }
                } else {
                    try report(await .account(account, services: call.services))
                }
            }
        }
        let faults = findings.count { $0.verdict == .fault }
        guard faults == 0 else { throw Failure("Found \(faults.counting("fault")).") }
    }
}
