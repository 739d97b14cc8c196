/// A run of text in one style. A string literal is a plain span.
public struct Span: Hashable, Sendable, ExpressibleByStringInterpolation {
    public var text: String
    public var style: TextStyle

    public init(_ text: String, _ style: TextStyle = .plain) {
        self.text = text
        self.style = style
    }

    public init(stringLiteral text: String) {
        self.init(text)
    }

    /// Empty room, so many cells wide.
    public static func spaces(_ count: Int) -> Span { Span(String(repeating: " ", count: max(count, 0))) }
}
