import PosternPresentation
import PosternRenderer

/// Finds text in paragraphs, whatever its case, in time linear in their length.
struct PagerSearch {
    typealias Anchor = PagerLayout.Anchor

    private var text: FoldedText
    /// Where each paragraph starts, in bytes of the whole text as it was written. So are the matches counted.
    private var starts: [Int] = []
    private var matches: [Range<Int>] = []
    private var current = 0

    /// Whether the offsets hold only at one width, since a table is searched as it is laid out.
    let dependsOnWidth: Bool

    init(_ paragraphs: [Paragraph], width: Int, folding: @escaping (Unicode.Scalar) -> String) {
        dependsOnWidth = paragraphs.contains { $0.table != nil }
        text = FoldedText(folding: folding)
        for paragraph in paragraphs {
            starts.append(text.sourceLength)
            let spans =
                paragraph.table == nil ? paragraph.spans : [Span(WrappedParagraph(paragraph, width: width).text)]
            for span in spans { text.append(span.text) }
            text.endParagraph()
        }
    }

    /// Such as "3 of 12 matches".
    var summary: String {
        matches.isEmpty ? "no match" : "\(current + 1) of \(matches.count) \(matches.count == 1 ? "match" : "matches")"
    }

    var currentMatch: Anchor? {
        guard matches.indices.contains(current) else { return nil }
        let start = matches[current].lowerBound
        let paragraph = starts.partitionPoint { $0 > start } - 1
        return Anchor(paragraph: paragraph, offset: start - starts[paragraph])
    }

    /// Finds every match, and makes current the first that is not before `origin`, or else the very first.
    mutating func find(_ query: String, from origin: Anchor) {
        matches = text.ranges(of: query)
        let from = starts.indices.contains(origin.paragraph) ? starts[origin.paragraph] + origin.offset : 0
        current = matches.partitionPoint { $0.lowerBound >= from } % max(matches.count, 1)
    }

    /// Goes to a later or an earlier match, wrapping around at the ends.
    mutating func step(by distance: Int) {
        if !matches.isEmpty { current = (current + distance + matches.count) % matches.count }
    }

    /// The matches that touch some bytes of a paragraph.
    func highlights(in paragraph: Int, bytes: Range<Int>) -> [(bytes: Range<Int>, attributes: TextAttributes)] {
        guard starts.indices.contains(paragraph) else { return [] }
        let start = starts[paragraph]
        let first = matches.partitionPoint { $0.upperBound > start + bytes.lowerBound }
        return (first..<matches.count).prefix { matches[$0].lowerBound < start + bytes.upperBound }.map { index in
            let range = (matches[index].lowerBound - start)..<(matches[index].upperBound - start)
            return (range, index == current ? [.reverse, .bold, .underline] : .reverse)
        }
    }
}
