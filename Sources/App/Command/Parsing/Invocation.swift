import PosternModel
import PosternStore
import PosternViewModels

/// What a command has to work with.
@MainActor
struct Invocation {
    let arguments: Arguments
    let console: Console
    private let log: Log?

    private final class Cache {
        var dependencies: Dependencies?
    }

    private let cache: Cache = Cache()

    init(arguments: Arguments, console: Console, log: Log?) {
        self.log = log
        self.arguments = arguments
        self.console = console
    }

    /// Made at first use, so that a wrong command line creates no files.
    var dependencies: Dependencies {
        get throws {
            let dependencies =
                try cache.dependencies ?? Dependencies.live(isFullScreen: arguments.command.name.isEmpty, log: log)
            cache.dependencies = dependencies
            return dependencies
        }
    }

    var store: Store {
        get throws { try dependencies.store }
    }

    var dates: DateWording { get throws { DateWording(clock: try dependencies.clock) } }

    /// The account that `--account` names, logged in or not.
    func namedAccount() throws -> Account? {
        guard let name = arguments[.account] else { return nil }
        let all = try store.read { try $0.accounts.all() }
        guard let account = all.first(where: { $0.name.lowercased() == name.lowercased() }) else {
            let known = all.isEmpty ? "" : " There is " + all.map(\.name).joined(separator: ", ") + "."
            throw Failure("There is no account named \(name).\(known)")
        }
        return account
    }

    /// The logged-in accounts, or the one that `--account` names.
    func accounts() throws -> [Account] {
        guard let account = try namedAccount() else { return try store.read { try $0.accounts.loggedIn() } }
        guard account.isLoggedIn else { throw Failure("\(account.name) is logged out. Run postern login.") }
        return [account]
    }

    /// As `accounts()`, for a command that can do nothing without one.
    func requireAccounts() throws -> [Account] {
        let accounts = try accounts()
        guard !accounts.isEmpty else { throw Failure(Self.nobodyLoggedIn) }
        return accounts
    }

    /// An item, by default the one that the first argument names.
    func item<Content: ItemContent>(_ type: Content.Type, _ id: ItemID? = nil) throws -> Item<Content> {
        let id = try id ?? arguments.id()
        let accounts = try requireAccounts().map(\.id)
        guard let item = try store.read({ try $0.items.item(type, id, in: accounts) }) else {
            throw StoreError.noSuchItem(Content.kind, id)
        }
        return item
    }

    static let nobodyLoggedIn: String = "No account is logged in. Run postern login, or postern register."
}
