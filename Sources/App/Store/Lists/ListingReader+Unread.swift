import PosternModel

extension ListingReader {
    /// The first unread post after `place`, going on from the top once the end is reached.
    public func firstUnread(in listing: Listing<PostRow>, after place: ListPlace) throws -> ItemID? {
        var unread = listing
        for index in unread.parts.indices {
            unread.parts[index].condition = "(\(listing.parts[index].condition)) AND unread"
        }
        let row = try rows(of: unread, from: .after(place), limit: 1).first
        return try (row ?? rows(of: unread, from: .top, limit: 1).first)?.id
    }
}
