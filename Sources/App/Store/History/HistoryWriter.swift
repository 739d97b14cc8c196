import PosternModel

/// Keeps each text that a change replaces, as a delta against the text that replaces it.
public struct HistoryWriter {
    /// The other side's values in conflicts that a transaction has ended, by item. They wait until the item's own
    /// change is known, since the item may be about to say just that.
    typealias DroppedSides = [TrashEntry.ID: [ItemRecord]]

    let transaction: Transaction

    private var database: Database { transaction.database }

    /// Must come before the item's row is changed. If the body was not read, it is empty in both and stays as it is.
    func willChange<Content: ItemContent>(_ current: StoredItem<Content>, to content: Content) throws {
        let new = ItemText(of: content)
        var last = ItemText(of: current.item.content)
        if current.includesBody { last = try keepDroppedSides(of: current.item, unlessEqualTo: new) ?? last }
        try append(new, after: last, origin: transaction.origin, to: current.item)
    }

    /// Notes that a conflict no longer holds these values of the other side.
    func willDrop<Content: ItemContent>(_ values: ItemRecord, of item: Item<Content>) {
        guard values[.title] != nil || values[Content.kind.bodyField] != nil else { return }
        transaction.droppedSides[TrashEntry.ID(Content.kind, item.id), default: []].append(values)
    }

    /// Keeps a text that was written for a conflict and never used, as a side that was not chosen.
    public func keepUnused<Content: ItemContent>(_ values: ItemRecord, of type: Content.Type, _ id: ItemID) throws {
        willDrop(values, of: try transaction.reader.items.stored(type, id).item)
    }

    /// Keeps the dropped sides of the items whose text has not changed since.
    func flush() throws {
        for id in transaction.droppedSides.keys { try flush(id.kind.contentType, id.item) }
    }

    /// Gives an item that has arrived in another account the history that it had. Both must say the same.
    func copy(of kind: ItemKind, from source: ItemID, to destination: ItemID, in account: AccountID) throws {
        guard try database.exists("versions WHERE kind = \(kind) AND item = \(source)") else { return }
        // An item that is moving back has an earlier part of the same history there.
        try database.run("DELETE FROM versions WHERE kind = \(kind) AND item = \(destination)")
        try database.run(
            """
            INSERT INTO versions SELECT kind, \(destination), number, \(account), date, origin, title, format, delta
            FROM versions WHERE kind = \(kind) AND item = \(source)
            """)
    }

    private func flush<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws {
        let item = try transaction.reader.items.stored(type, id).item
        let current = ItemText(of: item.content)
        // The last version is always the item's own text.
        if let last = try keepDroppedSides(of: item, unlessEqualTo: current) {
            try append(current, after: last, origin: .conflict, to: item)
        }
    }

    /// - Returns: The last text that was added, if any was.
    private func keepDroppedSides<Content: ItemContent>(of item: Item<Content>, unlessEqualTo next: ItemText) throws
        -> ItemText?
    {
        var last: ItemText?
        for values in transaction.droppedSides.removeValue(forKey: TrashEntry.ID(Content.kind, item.id)) ?? [] {
            let side = ItemText(of: item.content.applying(values))
            guard ItemText(of: item.content.with(next).applying(values)) != next else { continue }
            try append(side, after: last ?? ItemText(of: item.content), origin: .otherSide, to: item)
            last = side
        }
        return last
    }

    private func append<Content: ItemContent>(
        _ text: ItemText, after last: ItemText, origin: ChangeOrigin, to item: Item<Content>
    )
        throws
    {
        let isItem: SQL = "kind = \(Content.kind) AND item = \(item.id)"
        var number: Int = try database.value("SELECT max(number) FROM versions WHERE \(isItem)") ?? 0
        if number == 0 {
            try insert(HistoryReader.firstHeader(of: item), of: item)
            number = 1
        }
        let delta = TextDelta(making: last.body, from: text.body)
        try database.run("UPDATE versions SET delta = \(delta.stored) WHERE \(isItem) AND number = \(number)")
        try insert(
            VersionHeader(
                number: number + 1, date: transaction.now, origin: origin, title: text.title, format: text.format),
            of: item)
    }

    func insert<Content: ItemContent>(_ header: VersionHeader, delta: TextDelta? = nil, of item: Item<Content>) throws {
        try database.run(
            """
            INSERT INTO versions (kind, item, number, account, date, origin, title, format, delta)
            VALUES (\(Content.kind), \(item.id), \(header.number), \(item.account), \(header.date), \(header.origin),
                \(header.title), \(header.format), \(delta?.stored))
            """)
    }
}
