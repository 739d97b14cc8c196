import PosternModel
import PosternSync
import Synchronization
import Testing

/// All that one pull of a collection gives.
public func pull<Content>(
    _ collection: (any ReadableCollection<Content>)?, known: [String] = []
) async throws -> (items: [RemoteItem<Content>], gone: Set<String>) {
    let items = Mutex<[RemoteItem<Content>]>([])
    let versions = Dictionary(uniqueKeysWithValues: known.map { ($0, String?.none) })
    let gone = try await #require(collection).pull(known: KnownItems(versions: versions)) { page in
        items.withLock { $0 += page.items }
    }.gone
    return (items.withLock { $0 }, gone)
}
