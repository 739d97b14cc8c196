import PosternModel

/// A text as the person's own editor gets it.
public struct OutsideText: Equatable, Sendable {
    /// Each is also the name of the file.
    public enum Extent: String, Sendable {
        /// The long text of an item, and nothing else.
        case text
        /// A post with its fields as front matter.
        case post
    }

    public var text: String
    public let format: TextFormat
    public let extent: Extent
    /// Where the editor's cursor is to start, from 1.
    public var line: Int?

    public init(_ text: String, format: TextFormat, extent: Extent = .text) {
        self.text = text
        self.format = format
        self.extent = extent
    }
}
