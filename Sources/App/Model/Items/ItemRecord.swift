/// Field values by name: the form in which a copy of an item is stored beside the item itself.
public typealias ItemRecord = [FieldName: FieldValue]

extension ItemContent {
    public var record: ItemRecord {
        Dictionary(uniqueKeysWithValues: Self.fields.map { ($0.name, $0.value(self)) })
    }

    /// Nil when this kind of item has no such field.
    public func value(of name: FieldName) -> FieldValue? {
        Self.field(name)?.value(self)
    }

    /// This content with the values in `record`. Other fields stay as they are.
    public func applying(_ record: ItemRecord) -> Self {
        var result = self
        for field in Self.fields {
            if let value = record[field.name] { _ = field.assign(&result, value) }
        }
        return result
    }
}
