/// The parts of an item whose earlier versions are kept.
public struct ItemText: Hashable, Sendable {
    /// Empty for a comment.
    public var title: String
    /// A post's or a comment's body, or a to-do's notes.
    public var body: String
    public var format: TextFormat

    public init(title: String, body: String, format: TextFormat) {
        self.title = title
        self.body = body
        self.format = format
    }

    public init<Content: ItemContent>(of content: Content) {
        title = content.value(of: .title).flatMap(String.init(fieldValue:)) ?? ""
        body = content.value(of: Content.kind.bodyField).flatMap(String.init(fieldValue:)) ?? ""
        format = content.value(of: .format).flatMap(TextFormat.init(fieldValue:)) ?? .text
    }

    /// The same for the same text, in every run.
    public var fingerprint: UInt128 {
        var fingerprint = Fingerprint()
        fingerprint.add(.text(title))
        fingerprint.add(.text(body))
        return fingerprint.value
    }

    /// Texts are compared byte by byte, as fields are.
    public static func == (left: ItemText, right: ItemText) -> Bool {
        left.format == right.format && left.title.fieldValue == right.title.fieldValue
            && left.body.fieldValue == right.body.fieldValue
    }
}

extension ItemContent {
    /// This content saying `text`. Its other fields stay as they are.
    public func with(_ text: ItemText) -> Self {
        applying([.title: .text(text.title), Self.kind.bodyField: .text(text.body), .format: text.format.fieldValue])
    }
}

extension ItemKind {
    /// The field that may be long.
    public var bodyField: FieldName {
        switch self {
        case .post, .comment: .body
        case .todo: .notes
        }
    }

    /// The fields that make up an ``ItemText``.
    public var textFields: Set<FieldName> { [.title, bodyField, .format] }
}
