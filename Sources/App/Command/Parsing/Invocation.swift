import PosternModel
import PosternServices
import PosternWording

/// What a command has to work with.
@MainActor
final class Invocation {
    static let nobodyLoggedIn: String = "No account is logged in. Run postern login, or postern register."

    let arguments: Arguments
    let console: Console

    private let log: Log?
    private var madeServices: Services?

    init(arguments: Arguments, console: Console, log: Log?) {
        self.arguments = arguments
        self.console = console
        self.log = log
    }

    /// Made at first use, so that a wrong command line creates no files.
    var services: Services {
        get throws {
            let services = try madeServices ?? Services.live(isFullScreen: arguments.command.name.isEmpty, log: log)
            madeServices = services
            return services
        }
    }

    var dates: DateWording {
        get throws { DateWording(clock: try services.clock) }
    }

    /// The account that `--account` names, logged in or not.
    func namedAccount() throws -> Account? {
        guard let name = arguments[.account] else { return nil }
        let all = try services.accounts.all()
        guard let account = all.first(where: { $0.name.lowercased() == name.lowercased() }) else {
            let known = all.isEmpty ? "" : " There is " + all.map(\.name).joined(separator: ", ") + "."
            throw Failure("There is no account named \(name).\(known)")
        }
        return account
    }

    /// Every account, logged in or not, or the one that `--account` names.
    func knownAccounts() throws -> [Account] { try namedAccount().map { [$0] } ?? services.accounts.all() }

    /// The logged-in accounts, or the one that `--account` names.
    func accounts() throws -> [Account] {
        guard let account = try namedAccount() else { return try services.accounts.all().filter(\.isLoggedIn) }
        guard account.isLoggedIn else { throw Failure("\(account.name) is logged out. Run postern login.") }
        return [account]
    }

    /// As `accounts()`, for a command that can do nothing without one.
    func requireAccounts() throws -> [Account] {
        let accounts = try accounts()
        guard !accounts.isEmpty else { throw Failure(Self.nobodyLoggedIn) }
        return accounts
    }
}
