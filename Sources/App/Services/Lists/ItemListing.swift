import PosternBindings
import PosternModel
import PosternPresentation
import PosternStore

/// Items of one kind in one order, to be scrolled through, searched or printed.
@MainActor
public struct ItemListing<Row: ItemRow> {
    let listing: Listing<Row>
    let store: ObservedStore
    let clock: any WallClock

    /// All the rows, read a window at a time. Make another when the store has changed.
    ///
    /// - Parameter isNearEnd: Whether the cursor was last in the second half, and so is sooner counted from the end.
    public func source(isNearEnd: Bool) -> some ListSource<Row> {
        ListingSource(store: store.base, listing: listing, isNearEnd: isNearEnd)
    }

    /// The rows of these items, in this order.
    public func source(of ids: [ItemID]) -> some ListSource<Row> {
        SearchResultSource(store: store.base, listing: listing, ids: ids)
    }

    /// Calls `handler` once, when the rows may have changed.
    public func observeNextChange(_ handler: @escaping @MainActor () -> Void) -> Subscription {
        store.observeNextChange(to: { _ = try $0.listings.rows(of: listing, from: .top, limit: 1) }, handler: handler)
    }

    public func allIDs() async throws -> Set<ItemID> {
        try await store.base.readInBackground { [listing] in Set(try $0.listings.ids(of: listing)) }
    }

    /// The items that match, the best first. Cancelling the caller interrupts it.
    public func search(_ query: SearchQuery) async throws -> [ItemID] {
        try await store.base.readInBackground { [listing, clock] in
            try $0.search.ids(matching: query, in: listing, now: clock.now, zone: clock.zone)
        }
    }

    /// Hands over whole items one at a time, each with the id of the item that it is a part of. It is for commands.
    public func forEach(
        matching query: SearchQuery?, limit: Int, _ body: (Item<Row.Content>, _ parent: ItemID?) throws -> Void
    ) throws {
        try store.base.read { reader in
            func handOver(_ item: Item<Row.Content>) throws {
                let parent = item.content.value(of: .parent).flatMap { String(fieldValue: $0) }
                try body(item, parent.flatMap { try reader.items.id(of: Row.Content.kind, uuid: $0, in: item.account) })
            }
            guard let query else { return try reader.listings.forEachItem(of: listing, limit: limit, handOver) }
            for id in try reader.search.ids(matching: query, in: listing, now: clock.now, zone: clock.zone).prefix(
                limit)
            {
                try handOver(reader.items.stored(Row.Content.self, id).item)
            }
        }
    }
}
