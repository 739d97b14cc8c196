import PosternModel

/// The items of one kind that a server has taken in this sync, as it then said that it had them.
struct WrittenItems: Sendable {
    /// The hash of each item's content, by the server's id.
    private var hashes: [String: Int] = [:]

    mutating func add(_ item: RemoteItem<some ItemContent>) { hashes[item.id] = item.content.hashValue }

    func contains(_ id: String) -> Bool { hashes[id] != nil }

    /// Whether the item was written with other content.
    func contradicts(_ item: RemoteItem<some ItemContent>) -> Bool {
        hashes[item.id].map { $0 != item.content.hashValue } ?? false
    }
}
