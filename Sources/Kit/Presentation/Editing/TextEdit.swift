/// One change to a text. Places are offsets in bytes of UTF-8.
public struct TextEdit: Equatable, Sendable {
    /// What was replaced, in the text as it was.
    public let range: Range<Int>
    /// What took its place.
    public let text: String
    /// Counts the edits of one text from 1, so that no two are equal.
    public let number: Int
}
