import PosternModel

/// Short names that tell apart the accounts whose items share a list. A single account needs none.
public struct SourceNames: Equatable, Sendable {
    public let byAccount: [AccountID: String]
    /// The longest of them; nil if there are none.
    public let longest: String?

    /// Each is called by its site, unless it has none or shares it with another.
    init(of accounts: [Account]) {
        var names: [AccountID: String] = [:]
        if accounts.count > 1 {
            for (site, holders) in Dictionary(grouping: accounts, by: \.site) {
                for account in holders { names[account.id] = holders.count == 1 ? site ?? account.name : account.name }
            }
        }
        byAccount = names
        longest = names.values.max { ($0.count, $0) < ($1.count, $1) }
    }
}
