import PosternModel
import PosternPresentation
import PosternStore

/// What differs between the kinds of item when one is saved, deleted or moved.
protocol ItemRules<Content>: Sendable {
    associatedtype Content: ItemContent

    /// Those of `ids` that exist in `accounts`, in the same order. No body is read.
    func members(among ids: [ItemID], in accounts: [Account], reader: Reader) throws -> [SelectionMember]

    /// Whether the visitors of the account's site see it.
    func isPublic(_ content: Content, in account: Account) -> Bool

    /// What an item says once it has been moved to `account`.
    func arriving(_ content: Content, in account: Account) -> Content

    /// An edit with its fields made to agree with each other.
    func normalized(_ content: Content, editedFrom old: Content, clock: any WallClock) -> Content

    /// Checks an edit that has been written, and makes the changes to other items that follow from it.
    func didEdit(_ item: Item<Content>, from old: Content, in transaction: Transaction) throws

    /// The other items that are deleted and moved together with these.
    func dependents(of ids: [ItemID], reader: Reader) throws -> [ItemID]

    /// Brings along whatever else belongs to an item that has been moved.
    func didMove(_ item: Item<Content>, to account: Account, in transaction: Transaction) throws
}

extension ItemRules {
    func arriving(_ content: Content, in account: Account) -> Content { content }
    func didEdit(_ item: Item<Content>, from old: Content, in transaction: Transaction) throws {}
    func dependents(of ids: [ItemID], reader: Reader) throws -> [ItemID] { [] }
    func didMove(_ item: Item<Content>, to account: Account, in transaction: Transaction) throws {}
}
