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
        let lastLine = bytes.reversed().prefix { $0 != UInt8(ascii: "\n") }
        line = bytes.count { $0 == UInt8(ascii: "\n") } + 1
        column = lastLine.count { !UTF8.isContinuation($0) } + 1
    }

    public var description: String { "line \(line), column \(column)" }
}
