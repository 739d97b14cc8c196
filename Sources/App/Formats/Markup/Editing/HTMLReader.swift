/// Reads a block or a piece of classic text as a passage. Each method gives nil for what Markdown cannot express.
struct HTMLReader {
    private static let depthLimit = 20
    /// The element that each block wraps.
    private static let elements: [String: [String]] = [
        "wp:paragraph": ["p"], "wp:heading": ["h1", "h2", "h3", "h4", "h5", "h6"], "wp:list": ["ul", "ol"],
        "wp:list-item": ["li"], "wp:quote": ["blockquote"], "wp:code": ["pre"], "wp:separator": ["hr"],
        "wp:table": ["figure", "table"], "wp:image": ["figure", "div"], "wp:embed": ["figure"],
    ]

    /// Within a block, a line feed is only white space.
    var isInBlock: Bool = false
    var depth: Int = 0

    func passage(of segment: Segment) -> Passage? {
        guard !segment.isEnclosure else { return nil }
        if let node = segment.node { return passage(of: node) }
        return paragraph(Passage.Origin(opening: "", content: segment.html, closing: ""))
    }

    private func passage(of outer: HTMLNode) -> Passage? {
        guard depth < Self.depthLimit else { return nil }
        let inner = HTMLReader(isInBlock: isInBlock || outer.token.isDelimiter, depth: depth + 1)
        switch outer.name {
        case "", "wp:more", "wp:nextpage":
            var passage = Passage(pageBreak: outer.isPaired ? outer.innerHTML.trimmingSpace : outer.html)
            passage?.origin = Passage.Origin(outer, content: outer.range)
            return passage
        case "wp:shortcode":
            let passage = paragraph(Passage.Origin(outer, content: outer.source.bytes.trimming(outer.innerRange)))
            return passage?.kind == .shortcode ? passage : nil
        case _ where outer.token.isDelimiter:
            guard let element = outer.onlyChild, Self.elements[outer.name]?.contains(element.name) == true else {
                return nil
            }
            return inner.passage(of: element, in: outer)
        default:
            return outer.name == "div" ? nil : inner.passage(of: outer, in: outer)
        }
    }

    /// - Parameter outer: The block around the element, or else the element.
    private func passage(of element: HTMLNode, in outer: HTMLNode) -> Passage? {
        let origin = Passage.Origin(outer, content: element.innerRange)
        guard element.name != "hr" else { return Passage(kind: .rule, origin: origin) }
        guard element.isPaired else { return nil }
        switch element.name {
        case "p": return paragraph(origin)
        case "ul", "ol": return list(element, origin: origin)
        case "li": return item(element, in: outer)
        case "blockquote": return quote(element, origin: origin)
        case "pre": return code(element, in: outer)
        case "table": return TableReader(reader: self).table(element, in: outer)
        case "figure", "div": return element.unwrapped(to: "figure").flatMap { figure($0, in: outer) }
        default:
            guard case .heading(let level) = HTMLRole(name: element.name) else { return nil }
            return text(origin.content).map { Passage(kind: .heading(level: level), text: $0, origin: origin) }
        }
    }

    /// Inline HTML on one line, with `<br>` wherever the site breaks it.
    func text(_ html: String) -> String? {
        let source = HTMLSource(html.trimmingSpace)
        var result = ""
        var followsBreak = false
        for (index, token) in source.tokens.enumerated() {
            guard !HTMLNode(source: source, index: index).isBlockLevel else { return nil }
            guard token.kind == .text else {
                followsBreak = token.name == "br"
                let isPlainBreak = followsBreak && StartTag(source[token.range]).attributeNames.isEmpty
                result += isPlainBreak ? "<br>" : source[token.range]
                continue
            }
            guard isInBlock || Segment.emptyLines(in: token.range, of: source.bytes).isEmpty else { return nil }
            let bytes = source.bytes[token.range].drop { followsBreak && $0.isSpace }
            result += joiningLines(of: bytes, with: isInBlock ? " " : "<br>")
        }
        return result
    }

    private func joiningLines(of bytes: ArraySlice<UInt8>, with separator: String) -> String {
        let text = String(decoding: bytes, as: UTF8.self)
        guard bytes.contains(0x0A) else { return text }
        // The letters keep the spaces at both ends.
        let lines = "x\(text)x".sourceLines.map(\.trimmingSpace).filter { !$0.isEmpty }
        return String(lines.joined(separator: separator).unicodeScalars.dropFirst().dropLast())
    }

    private func paragraph(_ origin: Passage.Origin) -> Passage? {
        guard let text = text(origin.content), !text.isEmpty else { return nil }
        // Markdown takes a shortcode or an address for one only outside lists and quotations.
        var passage = Passage(
            paragraph: text, source: depth <= (origin.opening.isEmpty ? 0 : 1) ? origin.content.trimmingSpace : nil)
        passage.origin = origin
        passage.origin?.breaksAtLineFeeds = !isInBlock
        return passage
    }

    private func list(_ element: HTMLNode, origin: Passage.Origin) -> Passage? {
        let nodes = element.children
        let items = nodes.compactMap(passage).filter { $0.kind == .item }
        guard !items.isEmpty, items.count == nodes.count else { return nil }
        var origin = origin
        origin.childStyle = nodes[0].token.isDelimiter ? .blocks : .tags
        let start = element.name == "ol" ? element.startTag["start"].flatMap { Int32($0) }.map(Int.init) ?? 1 : nil
        return Passage(kind: .list(start: start), children: items, origin: origin)
    }

    private func item(_ element: HTMLNode, in outer: HTMLNode) -> Passage? {
        let holder = element.onlyChild?.unwrapped(to: "p") ?? element
        let nested = holder.children.drop { !$0.isBlockLevel }
        let lists = nested.compactMap(passage).filter { $0.isSameKind(as: Passage(kind: .list(start: nil))) }
        let end = nested.first?.range.lowerBound ?? holder.innerRange.upperBound
        guard lists.count == nested.count, let text = text(holder.source[holder.innerRange.lowerBound..<end]) else {
            return nil
        }
        return Passage(kind: .item, text: text, children: lists, origin: .init(outer, content: holder.innerRange))
    }

    private func quote(_ element: HTMLNode, origin: Passage.Origin) -> Passage? {
        let segments = Segment.segments(of: element.source.nodes(in: element.index + 1..<element.lastIndex))
        let children = segments.compactMap(passage)
        guard !children.isEmpty, children.count == segments.count else { return nil }
        var origin = origin
        origin.childStyle = Segment.style(of: segments)
        return Passage(kind: .quote, children: children, origin: origin)
    }

    private func code(_ element: HTMLNode, in outer: HTMLNode) -> Passage? {
        let holder = element.onlyChild?.unwrapped(to: "code") ?? element
        guard holder.children.allSatisfy({ $0.token.kind == .text || $0.name == "br" }) else { return nil }
        var range = holder.innerRange
        if !range.isEmpty, !isInBlock, holder.source.bytes[range.upperBound - 1] == 0x0A { range = range.dropLast() }
        let origin = Passage.Origin(outer, content: range)
        let html = ["<br>", "<br/>", "<br />"].reduce(origin.content) { $0.replacingBytes(of: $1, with: "\n") }
        let name = (element.startTag.classes + holder.startTag.classes).first { $0.hasPrefix("language-") }
        return Passage(
            kind: .code(language: name.map { String($0.dropFirst("language-".count)) }),
            text: html.decodingEntities.sourceLines.joined(separator: "\n"), origin: origin)
    }

    private func figure(_ element: HTMLNode, in outer: HTMLNode) -> Passage? {
        var parts = element.children
        let caption = parts.last?.name == "figcaption" ? parts.popLast() : nil
        guard parts.count == 1, let part = parts.first else { return nil }
        if part.name == "table" { return TableReader(reader: self).table(part, in: outer) }
        if outer.name == "wp:embed" {
            let origin = Passage.Origin(outer, content: outer.source.bytes.trimming(part.innerRange))
            let passage = paragraph(origin)
            return passage?.kind == .embed ? passage : nil
        }
        let words = caption.map { text($0.innerHTML) } ?? ""
        guard let words, let figure = Figure(part)?.withCaption(words.isEmpty ? nil : words) else { return nil }
        return Passage(kind: .image, text: figure.html, origin: .init(outer, content: element.innerRange))
    }
}

extension Passage.Origin {
    /// - Parameter content: The part of the node that an edit replaces.
    init(_ node: HTMLNode, content: Range<Int>) {
        self.init(
            opening: node.source[node.range.lowerBound..<content.lowerBound], content: node.source[content],
            closing: node.source[content.upperBound..<node.range.upperBound])
    }
}
