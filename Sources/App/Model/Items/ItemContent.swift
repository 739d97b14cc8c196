/// The kinds of thing that Postern stores and syncs.
public enum ItemKind: String, CaseIterable, Codable, CodingKeyRepresentable, FieldConvertible, Sendable {
    case post, comment, todo

    /// The type of what such an item says, for code that is handed a kind at run time.
    public var contentType: any ItemContent.Type {
        switch self {
        case .post: PostContent.self
        case .comment: CommentContent.self
        case .todo: TodoContent.self
        }
    }

    /// The word for one of these in a sentence.
    public var noun: String { self == .todo ? "to-do" : rawValue }
}

/// The name of a field, which is also its column.
public enum FieldName: String, Codable, CodingKeyRepresentable, Sendable {
    case title, body, format, author, authorID, email, date, status, link, tags, categories, unread, starred
    case post, parent
    case notes, completed, completedAt, created, start, due, priority, list, recurrence
}

/// One field of an item's content: the unit of storing, comparing, merging and undoing.
public struct ItemField<Content>: Sendable {
    public let name: FieldName
    public let value: @Sendable (Content) -> FieldValue
    /// Returns false, and changes nothing, when the value is not of the field's type.
    public let assign: @Sendable (inout Content, FieldValue) -> Bool

    init<Value: FieldConvertible>(_ name: FieldName, _ path: any WritableKeyPath<Content, Value> & Sendable) {
        self.name = name
        value = { $0[keyPath: path].fieldValue }
        assign = { content, stored in
            guard let value = Value(fieldValue: stored) else { return false }
            content[keyPath: path] = value
            return true
        }
    }
}

/// What an item says, apart from its identity. The table of fields lets the store and sync treat all kinds alike.
public protocol ItemContent: Hashable, Sendable {
    static var kind: ItemKind { get }
    static var fields: [ItemField<Self>] { get }

    /// Content with every field at its default.
    init()

    /// The words by which a message names the item.
    var label: String { get }

    /// Rewrites each field that points at another item. In the store these hold UUIDs; a server or a file has
    /// ids of its own. Returns nil when `translate` cannot find an item that this one cannot do without.
    func translatingReferences(_ translate: (ItemKind, String) throws -> String?) rethrows -> Self?
}

extension ItemContent {
    public static var fieldNames: Set<FieldName> { Set(fields.map(\.name)) }

    /// The names of the fields in which the two differ.
    public func differences(from other: Self) -> Set<FieldName> {
        Set(Self.fields.filter { $0.value(self) != $0.value(other) }.map(\.name))
    }

    /// This content with the named fields taken from `other`.
    public func taking(_ names: Set<FieldName>, from other: Self) -> Self {
        var result = self
        for field in Self.fields where names.contains(field.name) {
            _ = field.assign(&result, field.value(other))
        }
        return result
    }
}
