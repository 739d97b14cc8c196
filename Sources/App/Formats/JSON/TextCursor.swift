import PosternText

/// A place in a text, by its byte offset and as a person counts.
public struct TextMark {
    let offset: Int
    public let position: TextPosition
}

/// Walks UTF-8 byte by byte and knows its line and column. It holds one piece of the text at a time.
struct TextCursor {
    private let source: TextSource
    private var piece: [UInt8] = []
    private var index: Int = 0
    private var pieceOffset: Int = 0
    private var line: Int = 1
    /// The offset of column 1, moved on by each continuation byte so that a subtraction gives the column.
    private var lineOrigin: Int = 0
    private var offsetAfterReturn: Int = -1

    init(_ source: @escaping TextSource) {
        self.source = source
    }

    var offset: Int { pieceOffset + index }
    var position: TextPosition { TextPosition(line: line, column: offset - lineOrigin + 1) }
    var mark: TextMark { TextMark(offset: offset, position: position) }

    /// The next byte, or nil at the end.
    @inline(__always)
    mutating func peek() throws -> UInt8? {
        if index == piece.count { try loadPiece() }
        return index < piece.count ? piece[index] : nil
    }

    /// Looks only within the piece, so that the last run stays at hand.
    @inline(__always)
    func isAt(_ character: Unicode.Scalar) -> Bool { index < piece.count && piece[index] == UInt8(ascii: character) }

    /// Steps over the byte that `peek` gave, which must be ASCII and no line end.
    @inline(__always)
    mutating func advance() { index += 1 }

    @inline(__always)
    mutating func skip(_ character: Unicode.Scalar) throws -> Bool {
        guard try peek() == UInt8(ascii: character) else { return false }
        advance()
        return true
    }

    /// Steps over spaces, tabs and line ends (LF, CRLF or CR), and gives the byte after them.
    @inline(__always)
    mutating func peekPastWhitespace() throws -> UInt8? {
        while let byte = try peek() {
            switch byte {
            case UInt8(ascii: " "), UInt8(ascii: "\t"):
                advance()
            case UInt8(ascii: "\n"), UInt8(ascii: "\r"):
                if byte == UInt8(ascii: "\r") || offset != offsetAfterReturn { line += 1 }
                advance()
                lineOrigin = offset
                if byte == UInt8(ascii: "\r") { offsetAfterReturn = offset }
            default:
                return byte
            }
        }
        return nil
    }

    /// Steps over bytes, up to the end of the piece at most, and counts them. `isWanted` must refuse line ends.
    @inline(__always)
    mutating func skipRun(while isWanted: (UInt8) -> Bool) -> Int {
        let (end, continuations) = piece.withUnsafeBufferPointer { [index] bytes in
            var end = index
            var continuations = 0
            while end < bytes.count, isWanted(bytes[end]) {
                continuations &+= UTF8.isContinuation(bytes[end]) ? 1 : 0
                end &+= 1
            }
            return (end, continuations)
        }
        defer { index = end }
        lineOrigin += continuations
        return end - index
    }

    /// The run that `skipRun` has just counted.
    @inline(__always)
    func lastRun(_ count: Int) -> ArraySlice<UInt8> { piece[(index - count)..<index] }

    /// The whole character at the cursor, once `peek` has given its first byte.
    var scalar: Unicode.Scalar? { String(decoding: piece[index...].prefix(4), as: UTF8.self).unicodeScalars.first }

    /// Moves forward to a mark, or to the end if the text has become shorter than that.
    mutating func jump(to mark: TextMark) throws {
        while offset < mark.offset, try peek() != nil {
            index = min(piece.count, mark.offset - pieceOffset)
        }
        line = mark.position.line
        lineOrigin = offset - mark.position.column + 1
    }

    private mutating func loadPiece() throws {
        pieceOffset += piece.count
        piece = try source()
        index = 0
    }
}
