import PosternModel
import PosternStore

/// The account and the list that a new to-do goes to.
public struct TodoPlace: Sendable {
    public let account: Account
    /// As the account spells it.
    public let list: String?
    /// Whether the account has no such list yet.
    public let isNewList: Bool
    public let isReadOnly: Bool
}

extension Reader {
    /// The lists that are in use, and those that the account's server has although they are empty.
    public func knownLists(in account: AccountID) throws -> [RemoteList] {
        let remote = try servers.lists(in: account)
        let names = Set(remote.map(\.name))
        return remote
            + (try summaries.listNames(in: [account])).filter { !names.contains($0) }.map { RemoteList(name: $0) }
    }

    /// Finds a list by its name in any case, so that a second one is not made beside it.
    ///
    /// - Parameter others: Where else to look, if `account` lacks it. Only those that sync their lists count.
    public func place(onList name: String?, in account: Account, or others: [Account] = []) throws -> TodoPlace {
        guard let name else { return TodoPlace(account: account, list: nil, isNewList: false, isReadOnly: false) }
        for holder in [account] + others.filter({ $0.capabilities[.todo]?.fields.contains(.list) == true }) {
            let lists = try knownLists(in: holder.id).filter { $0.name.lowercased() == name.lowercased() }
            guard let list = lists.first(where: { $0.name == name }) ?? lists.first else { continue }
            return TodoPlace(account: holder, list: list.name, isNewList: false, isReadOnly: list.isReadOnly)
        }
        return TodoPlace(account: account, list: name, isNewList: true, isReadOnly: false)
    }
}
