/// Reads Markdown into passages.
struct MarkdownReader {
    /// Lists and quotations within more than this many others are left to cmark, which does not recurse.
    private static let depthLimit = 24
    private static let alignments: [UInt8: String] = [0x6C: "left", 0x63: "center", 0x72: "right"]

    private let shortcodes: Mask
    private let lines: [String]

    /// Nil if the source is too complex to read.
    static func passages(in source: String) -> [Passage]? {
        let bytes = source.bytesWithLineFeeds
        let mask = Mask(bytes, hiding: Shortcode.literalRanges(in: bytes))
        guard let tree = MarkdownTree(mask.maskedText) else { return nil }
        let reader = MarkdownReader(shortcodes: mask, lines: mask.maskedText.sourceLines)
        let nodes = tree.root.children
        return reader.passages(of: nodes.filter { $0.kind != .footnote }, depth: 0)
            + reader.footnotes(nodes.filter { $0.kind == .footnote })
    }

    private func passages(of nodes: [MarkdownNode], depth: Int) -> [Passage] {
        nodes.map { passage(of: $0, depth: depth) }.joiningOpenHTML()
    }

    private func passage(of node: MarkdownNode, depth: Int) -> Passage {
        switch node.kind {
        case .paragraph:
            let html = inlineHTML(of: node)
            return gallery(node, html: html)
                ?? Passage(paragraph: html, source: depth == 0 ? source(ofParagraph: node) : nil)
        case .heading:
            return Passage(kind: .heading(level: node.headingLevel), text: inlineHTML(of: node))
        case .rule:
            return Passage(kind: .rule)
        case .codeBlock:
            let code = String(shortcodes.revealing(node.literal).unicodeScalars.dropLast())
            return Passage(kind: .code(language: node.language.map(shortcodes.revealing)), text: code)
        case .htmlBlock:
            let html = shortcodes.revealing(node.literal).trimmingSpace
            if let id = BlockMarker.id(ofLine: html) { return Passage(kind: .kept, text: id) }
            return Passage(pageBreak: html) ?? Passage(kind: .html, text: html)
        case .table:
            return table(node)
        case .quote where depth < Self.depthLimit:
            return Passage(kind: .quote, children: passages(of: node.children, depth: depth + 1))
        case .list where depth < Self.depthLimit:
            return Passage(kind: .list(start: node.firstNumber), children: node.children.map { item($0, depth: depth) })
        default:
            return Passage(kind: .html, text: shortcodes.revealing(node.tree.html(of: node)).trimmingSpace)
        }
    }

    private func inlineHTML(of node: MarkdownNode) -> String { InlineHTML.html(of: node, shortcodes: shortcodes) }

    /// Nil unless the paragraph is nothing but pictures, on more than one line.
    private func gallery(_ node: MarkdownNode, html: String) -> Passage? {
        guard html.hasPrefix("<img") || html.hasPrefix("<a "), case let kinds = node.children.map(\.kind),
            kinds.contains(.softBreak), !kinds.contains(.html)
        else { return nil }
        let parts = HTMLSource(html).nodes.filter { !$0.isBlank }
        guard parts.allSatisfy({ Figure($0) != nil }) else { return nil }
        return Passage(kind: .gallery, children: parts.map { Passage(kind: .image, text: $0.html) })
    }

    /// Nil if it starts with a reference link, which looks like a shortcode.
    private func source(ofParagraph node: MarkdownNode) -> String? {
        guard let range = node.lines, range.upperBound < lines.count else { return nil }
        let source = shortcodes.revealing(lines[range].joined(separator: "\n")).trimmingSpace
        return source.hasPrefix("[") && node.children.first?.kind == .link ? nil : source
    }

    /// An item of the list block has one text, so its first paragraphs are joined.
    private func item(_ node: MarkdownNode, depth: Int) -> Passage {
        let paragraphs = node.children.prefix { $0.kind == .paragraph }
        // WordPress takes a real checkbox out of most authors' posts.
        let box = node.kind != .task ? "" : node.isChecked ? "☑ " : "☐ "
        return Passage(
            kind: .item, text: box + paragraphs.map(inlineHTML).joined(separator: "<br><br>"),
            children: passages(of: Array(node.children.dropFirst(paragraphs.count)), depth: depth + 1))
    }

    /// Markdown has no table without a header, so an empty one stands for none.
    private func table(_ node: MarkdownNode) -> Passage {
        let alignments = node.alignments.map { Self.alignments[$0] }
        var rows = node.children.enumerated().map { index, row in
            let cells = zip(row.children, alignments).map {
                Passage(kind: .cell(alignment: $1), text: inlineHTML(of: $0))
            }
            return Passage(kind: .row(isHeader: index == 0), children: cells)
        }
        if rows.count > 1, rows[0].children.allSatisfy(\.text.isEmpty) { rows.removeFirst() }
        return Passage(kind: .table, children: rows)
    }

    /// cmark has put them in the order of their marks.
    private func footnotes(_ nodes: [MarkdownNode]) -> [Passage] {
        guard !nodes.isEmpty else { return [] }
        let notes = zip(1..., nodes).map { number, node in
            let note = item(node, depth: 0)
            let rest = note.children.map { PassageWriter(style: .tags).html(of: $0) }.joined()
            return "<li id=\"fn-\(number)\">\(note.text)\(rest) <a href=\"#fnref-\(number)\">↩</a></li>\n"
        }
        return [Passage(kind: .html, text: "<section class=\"footnotes\">\n<ol>\n\(notes.joined())</ol>\n</section>")]
    }
}
