/// A block of styled text that wraps to the width it is given. A newline inside it starts a new line.
///
/// Nothing is put between paragraphs: add ``blank`` where a gap is wanted.
public struct Paragraph: Hashable, Sendable {
    public var spans: [Span]
    /// Drawn before the first line, such as a bullet.
    public var firstPrefix: [Span]
    /// Drawn before every later line, such as the indent under a bullet.
    public var continuationPrefix: [Span]
    /// Whether every space is kept, and lines break at the edge rather than between words.
    public var isPreformatted: Bool
    /// Set if the text is a table, with a tab between cells and a newline between rows.
    public var table: Table?
    /// Whether a pager stops here when it jumps from heading to heading.
    public var isHeading: Bool = false

    /// - Parameter continuationPrefix: Nil repeats `firstPrefix`, as a quotation's bar does.
    public init(
        _ spans: [Span], firstPrefix: [Span] = [], continuationPrefix: [Span]? = nil, isPreformatted: Bool = false
    ) {
        self.spans = spans
        self.firstPrefix = firstPrefix
        self.continuationPrefix = continuationPrefix ?? firstPrefix
        self.isPreformatted = isPreformatted
    }

    public init(_ text: String, _ style: TextStyle = .plain) {
        self.init([Span(text, style)])
    }

    public init(heading spans: [Span]) {
        self.init(spans)
        isHeading = true
    }

    /// An empty line.
    public static let blank: Paragraph = Paragraph([])
}
