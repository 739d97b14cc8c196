/// A place in a text, counted from 1 as editors do. A column is a Unicode scalar.
public struct TextPosition: Hashable, Sendable, CustomStringConvertible {
    public let line: Int
    public let column: Int

    public init(line: Int, column: Int) {
        self.line = line
        self.column = column
    }

    /// The place just past the last character of some UTF-8.
    public init(endOf bytes: [UInt8]) {
        self = TextPosition(line: 1, column: 1).advanced(over: bytes[...])
    }

    /// The place just past some UTF-8 that starts here.
    func advanced(over bytes: ArraySlice<UInt8>) -> TextPosition {
        let lineFeeds = bytes.count { $0 == UInt8(ascii: "\n") }
        let lastLine = bytes.reversed().prefix { $0 != UInt8(ascii: "\n") }
        let width = lastLine.count { !UTF8.isContinuation($0) }
        return TextPosition(line: line + lineFeeds, column: (lineFeeds == 0 ? column : 1) + width)
    }

    public var description: String { "line \(line), column \(column)" }
}
