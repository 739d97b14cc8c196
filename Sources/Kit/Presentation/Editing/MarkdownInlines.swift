/// Finds the code, emphasis, links and tags within one line of Markdown.
struct MarkdownInlines {
    private typealias Found = (runs: [StyledRun], end: Int)

    /// How far a closing mark is looked for, which bounds the cost of a line that is full of opening ones.
    private static let reach: Int = 600

    let line: [UInt8]

    func runs(in range: Range<Int>, depth: Int = 0) -> [StyledRun] {
        var runs: [StyledRun] = []
        var offset = range.lowerBound
        while offset < range.upperBound, depth < 3 {
            let limit = min(range.upperBound, offset + Self.reach)
            let found: Found? =
                switch Unicode.Scalar(line[offset]) {
                case "\\": ([], offset + 2)
                case "`": code(in: offset..<limit)
                case "*", "_", "~": emphasis(in: offset..<limit, depth: depth)
                case "[", "!": link(in: offset..<limit)
                case "<": HTMLHighlighter.tag(at: offset, in: line).map { ([StyledRun($0, .secondary)], $0.upperBound) }
                default: nil
                }
            if let found { runs += found.runs }
            offset = found?.end ?? offset + 1
        }
        return runs
    }

    private func code(in range: Range<Int>) -> Found {
        let opening = marks(opening: range)
        guard let closing = closingMarks(of: opening, before: range.upperBound, where: { _ in true }) else {
            return ([], opening.upperBound)
        }
        return ([StyledRun(range.lowerBound..<closing.upperBound, TextStyle(.code))], closing.upperBound)
    }

    private func emphasis(in range: Range<Int>, depth: Int) -> Found {
        let opening = marks(opening: range)
        let mark = Unicode.Scalar(line[range.lowerBound])
        let isInsideWord = mark == "_" && range.lowerBound > 0 && isInWord(line[range.lowerBound - 1])
        guard !isInsideWord, line[opening.upperBound...].first?.isSpace == false,
            let closing = closingMarks(of: opening, before: range.upperBound, where: { !line[$0 - 1].isSpace })
        else { return ([], opening.upperBound) }
        let inner = opening.upperBound..<closing.lowerBound
        let attributes: TextAttributes =
            mark == "~" ? .strike : opening.count == 1 ? .italic : opening.count == 2 ? .bold : [.bold, .italic]
        let runs = [
            StyledRun(opening, .secondary), StyledRun(inner, TextStyle(.primary, attributes)),
            StyledRun(closing, .secondary),
        ]
        return (runs + self.runs(in: inner, depth: depth + 1), closing.upperBound)
    }

    /// `[text](address)`, or a picture.
    private func link(in range: Range<Int>) -> Found? {
        let text = line[range].trimmingPrefix("!".utf8)
        guard text.first == UInt8(ascii: "["), let bracket = text.firstIndex(of: UInt8(ascii: "]")),
            line[(bracket + 1)...].first == UInt8(ascii: "("),
            let end = line[bracket..<range.upperBound].firstIndex(of: UInt8(ascii: ")"))
        else { return nil }
        let runs = [
            StyledRun(range.lowerBound..<end + 1, .secondary),
            StyledRun(text.startIndex + 1..<bracket, TextStyle(.link)),
        ]
        return (runs, end + 1)
    }

    /// The run of one mark with which `range` starts.
    private func marks(opening range: Range<Int>) -> Range<Int> {
        line[range].prefix { $0 == line[range.lowerBound] }.indices
    }

    private func closingMarks(of opening: Range<Int>, before end: Int, where canClose: (Int) -> Bool) -> Range<Int>? {
        var offset = opening.upperBound
        while let start = line[offset..<end].firstIndex(of: line[opening.lowerBound]) {
            let candidate = marks(opening: start..<end)
            if candidate.count == opening.count, canClose(start) { return candidate }
            offset = candidate.upperBound
        }
        return nil
    }

    private func isInWord(_ byte: UInt8) -> Bool {
        let character = Character(Unicode.Scalar(byte))
        return !character.isASCII || character.isLetter || character.isNumber
    }
}
