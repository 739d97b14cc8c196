/// Keeps from cmark-gfm the shapes on which its time or memory grows faster than the text.
enum MarkdownLimits {
    /// Quotation and list markers at the start of one line.
    private static let nesting = 100
    /// Characters that can open or close something, between two empty lines.
    private static let delimiters = 20_000
    /// Counting those that fill up short rows.
    private static let tableCells = 1_000_000

    /// Bytes that reference links may add, since each use copies its definition.
    private static let expansion = 50_000_000

    static func allow(_ source: String) -> Bool {
        let lines = source.bytesWithLineFeeds.split(separator: 0x0A, omittingEmptySubsequences: false)
        let brackets = source.utf8.count { $0 == UInt8(ascii: "[") }
        guard brackets == 0 || longestDefinition(in: lines) * brackets <= expansion else { return false }
        var openers = 0
        var columns = 0
        var cells = 0
        for line in lines {
            if isBlank(line) { (openers, columns) = (0, 0) }
            var pipes = 0
            for byte in line {
                switch Unicode.Scalar(byte) {
                case "*", "_", "~", "[", "<", "`", "@": openers += 1
                case "|": pipes += 1
                default: break
                }
            }
            columns = max(columns, pipes)
            cells += columns
            if openers > delimiters || cells > tableCells || markers(startingLine: line) > nesting { return false }
        }
        return true
    }

    private static func isBlank(_ line: ArraySlice<UInt8>) -> Bool { line.allSatisfy { $0 == 0x20 || $0 == 0x09 } }

    /// A definition may run on until the next one or an empty line.
    private static func longestDefinition(in lines: [ArraySlice<UInt8>]) -> Int {
        var length = 0
        var longest = 0
        for line in lines {
            if zip(line, line.dropFirst()).contains(where: { $0 == UInt8(ascii: "]") && $1 == UInt8(ascii: ":") }) {
                length = line.count
            } else if length > 0 {
                length = isBlank(line) ? 0 : length + line.count
            }
            longest = max(longest, length)
        }
        return longest
    }

    private static func markers(startingLine line: ArraySlice<UInt8>) -> Int {
        let start = line.prefix { " \t>-+*.)0123456789".utf8.contains($0) }
        return zip(start, start.dropFirst()).count { byte, next in
            byte == UInt8(ascii: ">") || (next <= 0x20 && "-+*.)".utf8.contains(byte))
        }
    }
}
