/// Does for a post's own text what WordPress does when it shows the post, as far as that can be done without the
/// site. What only the site can fill in gets a placeholder.
struct StandIns {
    static let placeholderElement: String = "postern-placeholder"

    /// Blocks whose inner blocks are only a pattern, which the site repeats or fills in.
    private static let templates: Set<String> = ["wp:query", "wp:comments", "wp:comments-query-loop", "wp:navigation"]
    private static let literalElements: Set<String> = ["pre", "code", "script", "style", "textarea"]
    /// Elements in which WordPress makes paragraphs at empty lines.
    private static let paragraphHolders: Set<String> = ["div", "section", "article", "aside", "li", "dd", "td"]

    private let source: HTMLSource
    private let isClassic: Bool
    private var changes: [(Range<Int>, String)] = []

    static func html(showing html: String) -> String {
        let bytes = Array(html.utf8)
        let isClassic = bytes.offset(of: "</p>") == nil && bytes.offset(of: "<!-- wp:") == nil
        guard isClassic || bytes.offset(of: "<!--") != nil || bytes.offset(of: "[") != nil else { return html }
        var standIns = StandIns(source: HTMLSource(html), isClassic: isClassic)
        standIns.readTokens()
        return standIns.changes.isEmpty ? html : bytes.replacing(standIns.changes)
    }

    static func placeholder(_ words: String) -> String {
        "<\(placeholderElement)>[\(words.escapedForHTML)]</\(placeholderElement)>"
    }

    private mutating func readTokens() {
        var index = 0
        var holderEnd = 0
        while index < source.tokens.count {
            let node = HTMLNode(source: source, index: index)
            index += 1
            if node.token.kind == .close { continue }
            if let standIn = standIn(for: node) {
                changes.append((node.range, standIn))
                index = node.lastIndex + 1
            } else if Self.literalElements.contains(node.name) {
                index = node.lastIndex + 1
            } else if Self.paragraphHolders.contains(node.name) {
                holderEnd = max(holderEnd, node.lastIndex)
            } else if node.token.kind == .text {
                changes += CoreShortcodes.changes(in: node.range, of: source.bytes)
                if isClassic, node.index < holderEnd { partParagraphs(in: node) }
            }
        }
    }

    private mutating func partParagraphs(in text: HTMLNode) {
        let ends = Segment.emptyLines(in: source.bytes.trimming(text.range), of: source.bytes)
        changes += ends.map { ($0..<$0, "<br><br>") }
    }

    private func standIn(for node: HTMLNode) -> String? {
        if node.token.kind == .comment { return words(forComment: node.html).map { "<p>\(Self.placeholder($0))</p>" } }
        if node.name == "div", node.onlyChild?.token.kind == .text,
            node.startTag.classes.contains("wp-block-embed__wrapper")
        {
            return "<div>\(Self.placeholder("embedded")) \(node.innerHTML)</div>"
        }
        guard node.token.isDelimiter, Self.templates.contains(node.name) || node.children.isEmpty else { return nil }
        let block = BlockDelimiter(node)
        let detail = ["label", "title", "service"].lazy.compactMap { block[$0]?.text }.first { !$0.isEmpty }
        let words = Self.placeholder(BlockName.title(of: node.name) + (detail.map { ": \($0)" } ?? ""))
        guard let address = block["url"]?.text ?? block["feedURL"]?.text else { return "<p>\(words)</p>" }
        return "<p><a href=\"\(address.escapedForAttribute)\">\(words)</a></p>"
    }

    private func words(forComment comment: String) -> String? {
        if let pageBreak = Passage(pageBreak: comment) {
            return pageBreak.text == "<!--nextpage-->" ? "Page break" : "More"
        }
        return BlockMarker.label(ofLine: comment)
    }
}
