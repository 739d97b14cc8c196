import PosternModel
import PosternStore

/// The lists of some accounts: those that hold a to-do, and those that a server has although they are empty.
public struct TodoLists: Equatable, Sendable {
    private var byAccount: [AccountID: [RemoteList]] = [:]

    public init() {}

    init(in accounts: [AccountID], reader: Reader) throws {
        for account in accounts {
            let onServer = try reader.servers.lists(in: account)
            let serverNames = Set(onServer.map(\.name))
            let others = try reader.summaries.listNames(in: [account]).filter { !serverNames.contains($0) }
            byAccount[account] = onServer + others.map { RemoteList(name: $0) }
        }
    }

    /// Each name once, in alphabetical order.
    public var names: [String] {
        Set(byAccount.values.joined().map(\.name)).sortedIgnoringCase()
    }

    public func list(named name: String, in account: AccountID) -> RemoteList? {
        byAccount[account]?.first { $0.name == name }
    }

    /// Whether any account has a list of this name that may only be read.
    public func isReadOnly(_ name: String) -> Bool {
        byAccount.values.joined().contains { $0.name == name && $0.isReadOnly }
    }

    /// Finds a list by its name in any case, so that a second one is not made beside it.
    ///
    /// - Parameter others: Where else to look, if `account` lacks it. Only those that sync their lists count.
    public func place(onList name: String?, in account: Account, or others: [Account] = []) -> TodoPlace {
        guard let name else { return TodoPlace(account: account, list: nil) }
        for holder in [account] + others.filter(\.syncsLists) {
            let alike = byAccount[holder.id]?.first { $0.name.lowercased() == name.lowercased() }
            guard let list = list(named: name, in: holder.id) ?? alike else { continue }
            let problem = list.isReadOnly ? StoreError.readOnlyList(list.name).description : nil
            return TodoPlace(account: holder, list: list.name, problem: problem)
        }
        return TodoPlace(account: account, list: name, isNewList: true)
    }
}

/// The account and the list that a to-do goes to.
public struct TodoPlace: Sendable {
    public let account: Account
    /// As the account spells it.
    public let list: String?
    /// Whether the account has no such list yet.
    public fileprivate(set) var isNewList: Bool = false
    /// Why nothing can be put there.
    public fileprivate(set) var problem: String?
}
