/// Picks out headings, quotations, lists, code, emphasis, links and tags. Every mark stays in sight.
///
/// Its state is the fence that opened the block of code it is in: the length, times 256, plus the character.
public struct MarkdownHighlighter: Highlighter {
    public init() {}

    public func state(after line: [UInt8], from state: Int) -> Int {
        let text = line.drop { $0 == UInt8(ascii: " ") }
        guard let mark = text.first, "`~".utf8.contains(mark) else { return state }
        let length = text.prefix { $0 == mark }.count
        let rest = text.dropFirst(length)
        guard length >= 3 else { return state }
        if state == 0 { return rest.contains(UInt8(ascii: "`")) ? 0 : length << 8 | Int(mark) }
        let closes = Int(mark) == state & 0xFF && length >= state >> 8 && rest.allSatisfy(\.isSpace)
        return closes ? 0 : state
    }

    public func runs(in line: [UInt8], state: Int) -> [StyledRun] {
        guard self.state(after: line, from: state) == state else { return [StyledRun(line.indices, .secondary)] }
        guard state == 0 else { return [StyledRun(line.indices, TextStyle(.code))] }
        if isRule(line) { return [StyledRun(line.indices, .secondary)] }

        var runs: [StyledRun] = []
        var rest = line.drop(while: \.isSpace)
        while let length = lengthOfMarker(opening: rest) {
            runs.append(StyledRun(rest.startIndex..<rest.startIndex + length, .accent))
            rest = rest.dropFirst(length).drop(while: \.isSpace)
        }
        let level = rest.prefix { $0 == UInt8(ascii: "#") }.count
        if (1...6).contains(level), rest.dropFirst(level).first?.isSpace != false {
            runs.append(StyledRun(rest.indices, .heading))
        }
        return runs + MarkdownInlines(line: line).runs(in: rest.indices)
    }

    private func isRule(_ line: [UInt8]) -> Bool {
        guard let mark = line.first, "-*_=".utf8.contains(mark) else { return false }
        return line.allSatisfy { $0 == mark || $0.isSpace } && line.count { $0 == mark } >= 3
    }

    /// The length of the `>`, bullet or number with which a text starts.
    private func lengthOfMarker(opening text: ArraySlice<UInt8>) -> Int? {
        if text.first == UInt8(ascii: ">") { return 1 }
        let digits = text.prefix { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) }.count
        guard let mark = text.dropFirst(digits).first, (digits > 0 ? ".)" : "-+*").utf8.contains(mark) else {
            return nil
        }
        return text.dropFirst(digits + 1).first == UInt8(ascii: " ") ? digits + 1 : nil
    }
}

extension UInt8 {
    /// Control characters count too, since they end lines.
    var isSpace: Bool { self <= 0x20 }
}
