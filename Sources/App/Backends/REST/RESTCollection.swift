import PosternFormats
import PosternModel
import PosternSync

/// One list of a REST server. Such a server has no versions, so every pull hands over every item.
struct RESTCollection<Content: ItemContent>: RemoteCollection {
    /// Returns nil for an item to pass over.
    typealias Mapping = @Sendable (JSONItem) throws -> Content?

    let listing: RESTListing
    /// Fetches whatever the mapping needs.
    let makeMapping: @Sendable () async throws -> Mapping

    func pull(
        known: [String: String?], deliver: @Sendable ([RemoteItem<Content>]) async throws -> Void
    ) async throws -> Set<String> {
        let mapping = try await makeMapping()
        return try await listing.read(
            known: known.keys, convert: { item, id in try mapping(item).map { RemoteItem(id: id, content: $0) } },
            deliver: deliver)
    }
}
