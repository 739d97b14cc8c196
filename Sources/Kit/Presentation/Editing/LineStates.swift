/// Knows the highlighter's state at any line without reading the text from its start each time.
struct LineStates {
    struct Line {
        let range: Range<Int>
        let state: Int
    }

    /// A longer line is taken in pieces, so that no key has to read all of it.
    private static let longestLine: Int = 4096
    /// How many bytes lie between two checkpoints, at least.
    private static let spacing: Int = 1024

    private let highlighter: (any Highlighter)?
    /// Starts of lines whose state is known, in order.
    private var checkpoints: [(offset: Int, state: Int)] = [(0, 0)]

    init(_ highlighter: (any Highlighter)?) { self.highlighter = highlighter }

    /// The text has changed from `offset` on.
    mutating func forget(from offset: Int) {
        while checkpoints.count > 1, checkpoints[checkpoints.count - 1].offset >= offset { checkpoints.removeLast() }
    }

    /// The lines that have a byte in `range`.
    mutating func lines(covering range: Range<Int>, in buffer: TextBuffer) -> [Line] {
        var (offset, state) = checkpoints[checkpoints.partitionPoint { $0.offset > range.lowerBound } - 1]
        var lines: [Line] = []
        while offset < min(range.upperBound, buffer.end) {
            let line = offset..<end(ofLineAt: offset, in: buffer)
            if line.upperBound > range.lowerBound { lines.append(Line(range: line, state: state)) }
            state = highlighter?.state(after: Array(buffer[line].utf8), from: state) ?? 0
            offset = line.upperBound
            if offset >= checkpoints[checkpoints.count - 1].offset + Self.spacing {
                checkpoints.append((offset, state))
            }
        }
        return lines
    }

    private func end(ofLineAt start: Int, in buffer: TextBuffer) -> Int {
        let bytes = buffer.text.utf8.span
        var end = start
        while end < bytes.count, end - start < Self.longestLine || UTF8.isContinuation(bytes[end]) {
            end += 1
            if bytes[end - 1] == 0x0A { break }
        }
        return end
    }
}
