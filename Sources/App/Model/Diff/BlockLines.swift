/// The lines of a text, of which those of each innermost WordPress block count as one.
///
/// A block is valid only if its two comments suit what is between them, so it must come whole from one side.
struct BlockLines {
    /// Each is a line, or the lines of a block with line breaks between them.
    private(set) var units: [String] = []
    /// The line at which each unit starts, and then the number of lines.
    private var starts: [Int] = [0]

    init(_ lines: [String]) {
        var start = 0
        while start < lines.count {
            let end = Self.endOfBlock(at: start, in: lines) ?? start + 1
            units.append(end == start + 1 ? lines[start] : lines[start..<end].joined(separator: "\n"))
            starts.append(end)
            start = end
        }
    }

    func lines(ofUnits range: Range<Int>) -> Range<Int> { starts[range.lowerBound]..<starts[range.upperBound] }

    private static func endOfBlock(at start: Int, in lines: [String]) -> Int? {
        let first = lines[start]
        guard first.hasSuffix(" -->") || first.hasSuffix(" -->\r"), opensBlock(first),
            let last = lines[(start + 1)...].firstIndex(where: { opensBlock($0) || $0.contains("<!-- /wp:") }),
            !opensBlock(lines[last])
        else { return nil }
        return last + 1
    }

    private static func opensBlock(_ line: String) -> Bool { line.contains("<!-- wp:") }
}
