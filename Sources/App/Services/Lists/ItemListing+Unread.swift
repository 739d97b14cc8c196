import PosternModel
import PosternStore

extension ItemListing where Row == PostRow {
    /// The same posts with the pages as well, for a search to look in.
    public func includingPages() -> ItemListing {
        ItemListing(listing: listing.includingPages(), store: store, clock: clock)
    }

    /// The next unread post, going round from the end to the top. It may be `row` itself.
    ///
    /// - Parameter results: The rows on screen, in order, if they are the results of a search.
    public func unreadPost(after row: PostRow, among results: [ItemID]?) async throws -> ItemID? {
        try await store.base.readInBackground { [listing] reader in
            guard let results else { return try reader.listings.firstUnread(in: listing, after: row.place) }
            let next = results.firstIndex(of: row.id).map { $0 + 1 } ?? 0
            return try (results[next...] + results[..<next]).first {
                try reader.listings.row(of: listing, id: $0)?.isUnread == true
            }
        }
    }
}
