/// Keeps from cmark-gfm the shapes on which its time or memory grows faster than the text.
enum MarkdownLimits {
    /// Quotation and list markers at the start of one line.
    private static let nesting = 100
    /// Characters that can open or close something, between two empty lines.
    private static let delimiters = 20_000
    /// Counting those that fill up short rows.
    private static let tableCells = 1_000_000

    static func allow(_ source: String) -> Bool {
        var (openers, columns, cells) = (0, 0, 0)
        for line in source.bytesWithLineFeeds.split(separator: 0x0A, omittingEmptySubsequences: false) {
            if line.allSatisfy({ $0 == 0x20 || $0 == 0x09 }) { (openers, columns) = (0, 0) }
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

    private static func markers(startingLine line: ArraySlice<UInt8>) -> Int {
        let start = line.prefix { " \t>-+*.)0123456789".utf8.contains($0) }
        return zip(start, start.dropFirst()).count { byte, next in
            byte == UInt8(ascii: ">") || (next <= 0x20 && "-+*.)".utf8.contains(byte))
        }
    }
}
