import PosternModel
import PosternStore

/// What exists only on this computer, and so would go with its account.
public struct Loss: Sendable {
    /// Items that no server has, or has as they are here.
    public let items: Int
    /// Other items, with a star or a field that their server cannot hold.
    public let details: Int
    /// Text that was typed and never saved.
    public let drafts: [Draft]

    /// Reads every item of an account that has a server.
    public init(removing account: Account, reader: Reader) throws {
        func count<Row>(_ listing: Listing<Row>) throws -> Int {
            let minor = Account.minorFields.subtracting([.starred])
            var count = 0
            try reader.listings.forEachItem(of: listing) { item in
                let isSent = item.remoteID != nil && !item.isPending
                if isSent, !account.localFields(of: item.content).isSubset(of: minor) { count += 1 }
            }
            return count
        }
        let scope = account.kind == .local ? [] : [account.id]
        items = try reader.outbox.localOnlyCount(in: account.id)
        details = try count(.posts(in: scope)) + count(.todos(in: scope, includingCompleted: true))
        drafts = try reader.drafts.all(in: [account.id])
    }

    /// Whether an export would keep any of it.
    public var isWorthExporting: Bool { items + details > 0 }
}
