import PosternModel

/// A server's copy of an item that is not a cache's old one, as far as the protocol can tell.
struct CheckedItem<Content: ItemContent>: Sendable {
    let remote: RemoteItem<Content>
    /// Whether the server itself has gone back to an earlier version, as when it is restored from a backup.
    let isReverted: Bool
}

extension ReadableCollection {
    /// Believes a copy that is older than the known version only if the server confirms it.
    ///
    /// - Returns: Nil when the item turns out to be gone.
    func check(_ item: RemoteItem<Content>, against known: String?) async throws -> CheckedItem<Content>? {
        func isOld(_ item: RemoteItem<Content>) -> Bool {
            guard let version = item.version, let known else { return false }
            return isOlder(version, than: known)
        }
        guard isOld(item) else { return CheckedItem(remote: item, isReverted: false) }
        return try await confirm(item).map { CheckedItem(remote: $0, isReverted: isOld($0)) }
    }
}
