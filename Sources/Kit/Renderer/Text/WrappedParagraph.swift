import PosternPresentation

/// A paragraph broken into lines of one width, only as far as it has been asked about.
///
/// Lines break after spaces and around wide characters, and anywhere in a word too long for a line. The time taken is
/// linear in the text read. Offsets are in bytes and do not depend on the width, so they can hold a reading position.
package final class WrappedParagraph {
    private enum Kind {
        case space, newline, other
        /// Kept off the start of a line where that is possible.
        case closingPunctuation
    }

    private static let tab = "    "
    private static let closingPunctuation: Set<Character> = Set("、。，．！？：；）」』】〉》ー")

    private let width: Int
    private let isPreformatted: Bool
    private let firstPrefix: [Span]
    private let continuationPrefix: [Span]
    /// What offsets count the bytes of. For a table alone, it depends on the width.
    package let text: String
    private let runs: [(bytes: Range<Int>, style: TextStyle)]

    private var lineBytes: [Range<Int>] = []
    /// Where the next line starts, or nil once the whole text is wrapped.
    private var resumeOffset: Int? = 0

    package init(_ paragraph: Paragraph, width: Int) {
        self.width = width
        isPreformatted = paragraph.isPreformatted
        // A prefix gives way rather than leave no room for a wide character.
        firstPrefix = paragraph.firstPrefix.cellWidth + 2 <= width ? paragraph.firstPrefix : []
        continuationPrefix = paragraph.continuationPrefix.cellWidth + 2 <= width ? paragraph.continuationPrefix : []

        let room = width - max(firstPrefix.cellWidth, continuationPrefix.cellWidth)
        let spans = paragraph.table == nil ? paragraph.spans : TableLayout(paragraph, width: room).spans
        var text = ""
        runs = spans.map { span in
            let start = text.utf8.count
            text += Self.expandingTabs(in: span.text)
            return (start..<text.utf8.count, span.style)
        }
        self.text = text
    }

    /// Every line, prefixes included. There is always at least one.
    package var lines: [[Span]] { (0...lastLine).map { spans(onLine: $0) } }

    /// The number of the last line. Asking wraps the whole paragraph.
    package var lastLine: Int { line(containing: .max) }

    /// Whether there is such a line. Asking wraps as far as that one.
    package func hasLine(_ number: Int) -> Bool {
        while lineBytes.count <= number, wrapNextLine() {}
        return lineBytes.indices.contains(number)
    }

    /// The number of the line that holds the byte at `offset`.
    package func line(containing offset: Int) -> Int {
        while let resumeOffset, resumeOffset <= offset, wrapNextLine() {}
        return max(lineBytes.partitionPoint { $0.lowerBound > offset } - 1, 0)
    }

    /// The offset at which a line starts, or the length of the text if there is no such line.
    package func offset(ofLine number: Int) -> Int {
        hasLine(number) ? lineBytes[number].lowerBound : text.utf8.count
    }

    /// A line with its prefix, or nothing if there is no such line.
    ///
    /// - Parameter highlights: Attributes to add to parts of the text, in order and not overlapping.
    package func spans(onLine number: Int, highlights: [(bytes: Range<Int>, attributes: TextAttributes)] = []) -> [Span]
    {
        guard hasLine(number) else { return [] }
        let line = lineBytes[number]
        var spans = prefix(ofLine: number)
        func add(_ bytes: Range<Int>, _ style: TextStyle) {
            let slice = text.utf8[index(at: bytes.lowerBound)..<index(at: bytes.upperBound)]
            if !bytes.isEmpty { spans.append(Span(String(decoding: slice, as: UTF8.self), style)) }
        }
        let first = runs.partitionPoint { $0.bytes.upperBound > line.lowerBound }
        for run in runs[first...].prefix(while: { $0.bytes.lowerBound < line.upperBound }) {
            var rest = run.bytes.clamped(to: line)
            for highlight in highlights where highlight.bytes.overlaps(rest) {
                let marked = highlight.bytes.clamped(to: rest)
                add(rest.lowerBound..<marked.lowerBound, run.style)
                add(marked, run.style.adding(highlight.attributes))
                rest = marked.upperBound..<rest.upperBound
            }
            add(rest, run.style)
        }
        return spans
    }

    private func prefix(ofLine number: Int) -> [Span] {
        number == 0 ? firstPrefix : continuationPrefix
    }

    private func wrapNextLine() -> Bool {
        guard let start = resumeOffset else { return false }
        let (end, next) = findBreak(from: start, room: width - prefix(ofLine: lineBytes.count).cellWidth)
        lineBytes.append(start..<end)
        resumeOffset = next < text.utf8.count ? next : nil
        return true
    }

    /// Where the line that begins at `start` ends, and where the following one begins.
    private func findBreak(from start: Int, room: Int) -> (end: Int, next: Int) {
        let bytes = text.utf8.span
        var used = 0
        var wordEnd = start
        var bestBreak: (end: Int, next: Int)?
        var mayBreakHere = false
        var offset = start
        while offset < bytes.count {
            let (kind, length, cells) = piece(at: offset, in: bytes)
            if kind == .newline { return (used > room ? wordEnd : offset, offset + length) }
            // Spaces may overhang the edge, since a break there drops them.
            if kind == .space, !isPreformatted {
                mayBreakHere = true
            } else {
                if !isPreformatted, wordEnd > start, mayBreakHere || cells == 2, kind != .closingPunctuation {
                    bestBreak = (wordEnd, offset)
                }
                if used + cells > room, offset > start { return bestBreak ?? (wordEnd, offset) }
                mayBreakHere = cells == 2
                wordEnd = offset + length
            }
            used += cells
            offset += length
        }
        return (used > room ? wordEnd : offset, offset)
    }

    /// The character at `offset`, as far as wrapping cares.
    private func piece(at offset: Int, in bytes: Swift.Span<UInt8>) -> (kind: Kind, length: Int, cells: Int) {
        // Printable ASCII is a whole character unless a mark follows, which saves finding its boundary.
        if (0x20..<0x7F).contains(bytes[offset]), offset + 1 == bytes.count || bytes[offset + 1] < 0x80 {
            return (bytes[offset] == 0x20 ? .space : .other, 1, 1)
        }
        let character = text[index(at: offset)]
        let kind: Kind =
            switch character.asciiValue {
            case 0x20: .space
            case 0x0A: .newline
            default: Self.closingPunctuation.contains(character) ? .closingPunctuation : .other
            }
        return (kind, character.utf8.count, character.cellWidth)
    }

    private func index(at offset: Int) -> String.Index {
        text.utf8.index(text.startIndex, offsetBy: offset)
    }

    /// The text that offsets count the bytes of.
    package static func expandingTabs(in text: String) -> String {
        guard text.utf8.contains(UInt8(ascii: "\t")) else { return text }
        let pieces = text.utf8.split(separator: UInt8(ascii: "\t"), omittingEmptySubsequences: false)
        return pieces.map { String(decoding: $0, as: UTF8.self) }.joined(separator: tab)
    }
}
