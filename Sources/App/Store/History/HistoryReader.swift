import PosternModel

/// The saved versions of an item's text, the newest first. The newest is what the item says now.
public struct HistoryReader {
    let database: Database

    /// Every version without its body.
    public func headers<Content: ItemContent>(of item: Item<Content>) throws -> [VersionHeader] {
        let stored = try database.all("SELECT \(Self.headerColumns) \(Self.rows(of: item))", Self.header)
        return stored.isEmpty ? [Self.firstHeader(of: item)] : stored
    }

    /// Hands over one version at a time, until `body` returns false. Each is made from the one before, so the cost of
    /// reaching one grows with the number of newer ones.
    ///
    /// - Parameter item: As it is now, with its body.
    public func forEachVersion<Content: ItemContent>(of item: Item<Content>, _ body: (ItemVersion) throws -> Bool)
        throws
    {
        var text = ItemText(of: item.content).body
        var hasRows = false
        var wantsMore = true
        try database.forEach("SELECT \(Self.headerColumns), delta \(Self.rows(of: item))") { row in
            hasRows = true
            guard wantsMore else { return }
            let header = try Self.header(&row)
            if let delta = try row.next(String?.self) {
                guard let older = TextDelta(stored: delta).applied(to: text) else {
                    let detail = "version \(header.number) of \(Content.kind.noun) \(item.id) cannot be read"
                    throw StoreError.damaged(path: database.path, detail: detail)
                }
                text = older
            }
            wantsMore = try body(ItemVersion(header, body: text))
        }
        if !hasRows { _ = try body(ItemVersion(Self.firstHeader(of: item), body: text)) }
    }

    /// The versions that have these numbers.
    public func versions<Content: ItemContent>(_ numbers: ClosedRange<Int>, of item: Item<Content>) throws
        -> [ItemVersion]
    {
        var found: [ItemVersion] = []
        try forEachVersion(of: item) { version in
            if numbers.contains(version.header.number) { found.append(version) }
            return version.header.number > numbers.lowerBound
        }
        return found
    }

    /// How many items have earlier versions.
    public func countOfItems(in account: AccountID) throws -> Int {
        try database.count("(SELECT DISTINCT kind, item FROM versions WHERE account = \(account))")
    }

    /// The only version of an item whose text has never changed.
    static func firstHeader<Content: ItemContent>(of item: Item<Content>) -> VersionHeader {
        let text = ItemText(of: item.content)
        return VersionHeader(number: 1, date: item.modified, origin: nil, title: text.title, format: text.format)
    }

    private static let headerColumns: SQL = "number, date, origin, title, format"

    private static func rows<Content: ItemContent>(of item: Item<Content>) -> SQL {
        "FROM versions WHERE kind = \(Content.kind) AND item = \(item.id) ORDER BY number DESC"
    }

    private static func header(_ row: inout Row) throws -> VersionHeader {
        VersionHeader(
            number: try row.next(), date: try row.next(), origin: try row.next(), title: try row.next(),
            format: try row.next())
    }
}
