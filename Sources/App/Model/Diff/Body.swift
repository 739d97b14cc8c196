/// Turns a text in some markup into HTML of the same sort as `other`. Nil if it cannot.
public typealias HTMLRenderer = @Sendable (_ body: Body, _ other: String) -> String?

/// An item's long text with its markup, since neither means anything without the other.
public struct Body: Hashable, Sendable {
    public let text: String
    public let format: TextFormat

    public init(_ text: String, format: TextFormat) {
        self.text = text
        self.format = format
    }

    public init<Content: ItemContent>(of content: Content) {
        text = content.value(of: Content.textField).flatMap(String.init(fieldValue:)) ?? ""
        format = content.value(of: .format).flatMap(TextFormat.init(fieldValue:)) ?? .text
    }

    public static func == (left: Body, right: Body) -> Bool {
        left.format == right.format && left.text.hasSameBytes(as: right.text)
    }

    /// This text in the markup of `other`, if that is HTML and it can be made.
    public func comparable(with other: Body, render: HTMLRenderer) -> Body {
        guard format != .html, other.format == .html, let html = render(self, other.text) else { return self }
        return Body(Self.spelling(html, like: other.text), format: .html)
    }

    /// WordPress's editors take the tags off plain paragraphs when they save, and leave an empty line after each.
    static func spelling(_ html: String, like other: String) -> String {
        guard html.contains("<p>"), !other.contains("</p>") else { return html }
        return html.replacing("</p>\n", with: "\n\n").replacing("<p>", with: "").trimmed
    }
}

extension ItemContent {
    /// The field that holds the long text: a body, or a to-do's notes.
    public static var textField: FieldName { fields.first { $0.type == .text }?.name ?? .body }

    func with(body: Body) -> Self { applying([Self.textField: .text(body.text), .format: body.format.fieldValue]) }
}
