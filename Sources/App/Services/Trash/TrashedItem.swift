import PosternModel
import PosternStore

/// An item in the trash, with all its fields.
public struct TrashedItem: Equatable, Sendable {
    public let entry: TrashEntry
    public let account: Account
    public let text: ItemText
    /// Its other fields, as far as they say anything, in the order of their declaration.
    public let fields: [Field]

    public struct Field: Equatable, Sendable {
        public let name: FieldName
        public let value: FieldValue
    }

    init<Content: ItemContent>(_ entry: TrashEntry, of type: Content.Type, reader: Reader) throws {
        let content = try reader.items.stored(type, entry.id.item).item.content
        let filled = content.differences(from: Content()).subtracting(Content.kind.textFields)
        self.entry = entry
        account = try reader.accounts.account(entry.account)
        text = ItemText(of: content)
        fields = Content.fields.filter { filled.contains($0.name) && $0.type != .reference }.map {
            Field(name: $0.name, value: $0.value(content))
        }
    }
}
