/// The history of one item, as a backup holds it.
public struct PortableHistory: Hashable, Sendable {
    public let kind: ItemKind
    public let uuid: String
    /// The name of the account that it was exported from.
    public let account: String?
    public var chain: VersionChain

    public init(kind: ItemKind, uuid: String, account: String?, chain: VersionChain) {
        self.kind = kind
        self.uuid = uuid
        self.account = account
        self.chain = chain
    }
}
