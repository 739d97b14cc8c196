/// A part of a long text, around the place that matters.
public struct Passage: Equatable, Sendable {
    /// The paragraphs up to that place.
    public let leading: [Paragraph]
    public let trailing: [Paragraph]

    public init(leading: [Paragraph] = [], trailing: [Paragraph] = []) {
        self.leading = leading
        self.trailing = trailing
    }
}
