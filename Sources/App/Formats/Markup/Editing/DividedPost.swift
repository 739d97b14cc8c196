/// An HTML body divided into passages, which can be put together again with some of them changed.
struct DividedPost: Sendable {
    let markdown: String
    /// By the id of its marker, each block that Markdown cannot express.
    private(set) var keptBlocks: [String: String] = [:]
    private(set) var labels: [(id: String, text: String)] = []

    private let html: String
    private let style: Passage.Style
    private var passages: [Passage] = []
    /// The white space before each passage, and after the last.
    private var gaps: [String] = []

    init(_ html: String) {
        let source = HTMLSource(html)
        let segments = Segment.segments(of: source.nodes)
        self.html = html
        style = Segment.style(of: segments)
        // WordPress makes no line breaks of line feeds in a post that has blocks.
        let reader = HTMLReader(isInBlock: style == .blocks)
        var parts: [String] = []
        var offset = 0
        for segment in segments {
            gaps.append(source[offset..<segment.range.lowerBound])
            offset = segment.range.upperBound
            if let passage = reader.passage(of: segment), passage.kind != .item,
                let expressed = MarkdownWriter.express(passage, after: parts.last)
            {
                passages.append(expressed.passage)
                parts.append(expressed.markdown)
                continue
            }
            let id = BlockMarker.id(of: segment.html, avoiding: keptBlocks)
            let label = BlockMarker.label(of: segment)
            keptBlocks[id] = segment.html
            labels.append((id, label))
            passages.append(Passage(kind: .kept, text: id))
            parts.append(BlockMarker.line(id: id, label: label))
        }
        gaps.append(source[offset..<source.bytes.count])
        markdown = parts.isEmpty ? "" : parts.joined(separator: "\n\n") + "\n"
    }

    /// The body that has these passages in place of its own.
    func html(of edited: [Passage]) -> String {
        guard !edited.isEmpty else { return passages.isEmpty ? html : "" }
        let writer = PassageWriter(style: style, known: InlineAttributes(of: html))
        let matches = Pairing(old: passages, new: edited).matches
        let emptyLine = gaps.contains { $0.utf8.contains(0x0D) } ? "\r\n\r\n" : "\n\n"
        var result = passages.isEmpty ? "" : gaps[0]
        for (index, passage) in edited.enumerated() {
            let match = matches[index]
            if index > 0 { result += match.flatMap { matches[index - 1] == $0 - 1 ? gaps[$0] : nil } ?? emptyLine }
            let old = match.map { passages[$0] }
            let written = writer.outermost(passage, replacing: old)
            result += passage == old && passage.kind != .kept ? written : replacingMarkers(in: written)
        }
        return result + (passages.isEmpty ? "" : gaps[passages.count])
    }

    private func replacingMarkers(in html: String) -> String {
        Array(html.utf8).replacing(
            BlockMarker.places(in: html).compactMap { place in keptBlocks[place.id].map { (place.range, $0) } })
    }
}
