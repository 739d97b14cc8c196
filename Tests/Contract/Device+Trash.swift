import PosternModel
import PosternStore

extension Device {
    /// The items in the trash, the latest first.
    public func trash<Content: ItemContent>(_ type: Content.Type) throws -> [Item<Content>] {
        try store.read { reader in
            try reader.trash.entries(of: [Content.kind], in: [account]).map {
                try reader.items.stored(type, $0.id.item).item
            }
        }
    }

    public func restoreFromTrash<Content: ItemContent>(_ item: Item<Content>) async throws {
        _ = try await store.write { try $0.trash.restore(TrashEntry.ID(Content.kind, item.id)) }
    }

    /// Every title and body that the person can get at: in an item, a conflict, a history or the trash.
    public func keptTexts<Content: ItemContent>(_ type: Content.Type) throws -> Set<FieldValue> {
        let all = try items(type) + trash(type)
        return try store.read { reader in
            var texts: Set<FieldValue> = []
            for item in all {
                texts.formUnion(
                    try reader.syncedItems.state(of: reader.items.stored(type, item.id)).conflicts.theirValues.values)
                try reader.history.forEachVersion(of: item) { version in
                    texts.formUnion([.text(version.text.title), .text(version.text.body)])
                    return true
                }
            }
            return texts
        }
    }

    func isOnServer<Content: ItemContent>(_ item: Item<Content>) throws -> Bool {
        try store.read { try $0.outbox.entry(of: $0.items.stored(Content.self, item.id)).isOnServer }
    }
}
