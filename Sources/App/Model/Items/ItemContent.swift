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

/// What an item says, apart from its identity. The table of fields lets the store and sync treat all kinds alike.
public protocol ItemContent: Hashable, Sendable {
    static var kind: ItemKind { get }
    static var fields: [ItemField<Self>] { get }

    /// Content with every field at its default.
    init()

    /// The words by which a message names the item.
    var label: String { get }

    /// Whether it is only a record for this computer, of which no server is told. That never changes for an item.
    var isLocalRecord: Bool { get }

    /// Rewrites each field that points at another item. In the store these hold UUIDs; a server or a file has
    /// ids of its own. Returns nil when `translate` cannot find an item that this one cannot do without.
    func translatingReferences(_ translate: (ItemKind, String) throws -> String?) rethrows -> Self?
}

extension ItemContent {
    public var isLocalRecord: Bool { false }

    public static var fieldNames: Set<FieldName> { Set(fields.map(\.name)) }

    /// Nil if this kind of item has no such field.
    public static func field(_ name: FieldName) -> ItemField<Self>? { fields.first { $0.name == name } }

    /// The names of the fields in which the two differ.
    public func differences(from other: Self) -> Set<FieldName> {
        var names: Set<FieldName> = []
        for field in Self.fields where field.value(self) != field.value(other) { names.insert(field.name) }
        return names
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
