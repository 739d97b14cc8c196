/// One detail at the right of a list row.
public struct Column: Hashable, Sendable {
    public var content: Span
    /// Its width in cells. Longer text is cut with an ellipsis.
    public var width: Int
    public var alignment: TextAlignment
    /// When the row is too narrow, the lowest priority drops out first, and the leftmost among equals.
    public var priority: Int

    public init(
        _ text: String, width: Int, style: TextStyle = .secondary, alignment: TextAlignment = .leading,
        priority: Int = 0
    ) {
        self.content = Span(text, style)
        self.width = width
        self.alignment = alignment
        self.priority = priority
    }
}
