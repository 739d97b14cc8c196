/// Dims tags and comments, so that the words between them stand out.
public struct HTMLHighlighter: Highlighter {
    public init() {}

    public func runs(in line: [UInt8], state: Int) -> [StyledRun] {
        var runs: [StyledRun] = []
        var offset = 0
        while let start = line[offset...].firstIndex(of: UInt8(ascii: "<")) {
            let tag = Self.tag(at: start, in: line)
            if let tag { runs.append(StyledRun(tag, .secondary)) }
            offset = tag?.upperBound ?? start + 1
        }
        return runs
    }

    /// The tag or comment that the `<` at `start` opens, as far as it is on this line.
    static func tag(at start: Int, in line: [UInt8]) -> Range<Int>? {
        guard start + 1 < line.count else { return nil }
        let next = Character(Unicode.Scalar(line[start + 1]))
        guard next.isASCII, next.isLetter || next == "/" || next == "!" else { return nil }
        return start..<(line[start...].firstIndex(of: UInt8(ascii: ">")).map { $0 + 1 } ?? line.count)
    }
}
