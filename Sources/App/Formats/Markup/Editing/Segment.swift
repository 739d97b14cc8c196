/// One block of a post, or one paragraph or element of classic text.
struct Segment {
    let source: HTMLSource
    /// Without the white space around it.
    let range: Range<Int>
    /// Nil for text that no element wraps.
    let node: HTMLNode?
    /// Whether it is several paragraphs that one shortcode encloses.
    var isEnclosure: Bool = false

    var html: String { source[range] }

    /// Cuts a run of nodes as WordPress's `wpautop` does: at each element that is a block, and at empty lines.
    static func segments(of nodes: [HTMLNode]) -> [Segment] {
        guard let source = nodes.first?.source, var start = nodes.first?.range.lowerBound else { return [] }
        var segments: [Segment] = []
        func endText(at end: Int) {
            let range = source.bytes.trimming(start..<end)
            if !range.isEmpty { segments.append(Segment(source: source, range: range, node: nil)) }
            start = end
        }
        for node in nodes {
            if node.isBlockLevel || startsLineWithComment(node) {
                endText(at: node.range.lowerBound)
                segments.append(Segment(source: source, range: node.range, node: node))
                start = node.range.upperBound
            } else if node.token.kind == .text {
                for offset in emptyLines(in: node.range, of: source.bytes) { endText(at: offset) }
            }
        }
        endText(at: nodes.last?.range.upperBound ?? start)
        return joiningEnclosures(segments)
    }

    /// How a new paragraph among the segments is to be written.
    static func style(of segments: [Segment]) -> Passage.Style {
        if segments.isEmpty || segments.contains(where: { $0.node?.token.isDelimiter == true }) { return .blocks }
        let hasBareText = segments.contains { $0.node == nil && !$0.source.bytes.has("<cite", at: $0.range.lowerBound) }
        return !hasBareText && segments.contains { $0.node?.name == "p" } ? .tags : .classic
    }

    /// Where the lines end that have only white space on them.
    static func emptyLines(in range: Range<Int>, of bytes: [UInt8]) -> [Int] {
        var offsets: [Int] = []
        var isEmptySoFar = false
        var offset = range.lowerBound
        while offset < range.upperBound {
            if bytes[offset] == 0x0A, isEmptySoFar { offsets.append(offset) }
            isEmptySoFar = bytes[offset] == 0x0A || isEmptySoFar && bytes[offset].isSpace
            offset += 1
        }
        return offsets
    }

    private static func startsLineWithComment(_ node: HTMLNode) -> Bool {
        let start = node.range.lowerBound
        return node.token.kind == .comment && (start == 0 || node.source.bytes[start - 1] == 0x0A)
    }

    /// What a shortcode encloses may be code, in which every space counts, so it is kept in one piece.
    private static func joiningEnclosures(_ segments: [Segment]) -> [Segment] {
        let openers = segments.map { $0.node == nil ? Shortcode(in: $0.source.bytes, at: $0.range.lowerBound) : nil }
        guard let first = segments.first, let last = segments.last, openers.contains(where: { $0 != nil }) else {
            return segments
        }
        var ends = Shortcode.closingEnds(in: first.source.bytes, within: first.range.lowerBound..<last.range.upperBound)
        var result: [Segment] = []
        var enclosureEnd = 0
        for (segment, opener) in zip(segments, openers) {
            if segment.range.lowerBound < enclosureEnd, let open = result.popLast() {
                let range = open.range.lowerBound..<segment.range.upperBound
                result.append(Segment(source: open.source, range: range, node: nil, isEnclosure: true))
                continue
            }
            result.append(segment)
            enclosureEnd = opener?.endOfEnclosure(among: &ends) ?? 0
        }
        return result
    }
}
