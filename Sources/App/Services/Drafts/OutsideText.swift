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

    /// The text without the line break that most editors end a file with, unless the original had one too.
    public func text(replacing original: String) -> String {
        let lineFeed = UInt8(ascii: "\n")
        return text.utf8.last == lineFeed && original.utf8.last != lineFeed ? String(text.dropLast()) : text
    }
}
