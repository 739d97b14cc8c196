/// Writes passages as HTML. One that replaces another takes over the other's markup, and with it its attributes.
struct PassageWriter {
    /// For what replaces nothing.
    let style: Passage.Style
    /// The links and pictures of the whole post.
    var known: InlineAttributes = InlineAttributes()

    /// The block editor calls a block invalid if a browser would mend its HTML, so that is written as classic content.
    func outermost(_ passage: Passage, replacing old: Passage?) -> String {
        let html = html(of: passage, replacing: old)
        guard style == .blocks, passage != old else { return html }
        // What only looks like a tag in a shortcode, such as the `<Int>` of some code, is left in its block.
        if passage.kind == .shortcode, HTMLSource(passage.text).tokens.allSatisfy({ HTMLRole(name: $0.name) == nil }) {
            return html
        }
        let isValid = HTMLSource(html).isWellFormed && !passage.hasBlockWithinText
        // A fault that the block had before the edit is no reason to take its attributes away.
        guard !isValid, HTMLSource(old?.origin?.html ?? "").isWellFormed else { return html }
        return with(.tags).html(of: passage)
    }

    func html(of passage: Passage, replacing old: Passage? = nil) -> String {
        let origin = old?.origin
        if let origin, passage == old { return origin.html }
        switch passage.kind {
        case .paragraph: return paragraph(text(of: passage, replacing: origin), replacing: origin)
        case .heading(let level): return heading(passage, level: level, replacing: old)
        case .list(let start): return list(passage, start: start, replacing: old)
        case .item: return item(passage, replacing: old)
        case .quote: return quote(passage, replacing: old)
        case .code(let language): return code(passage.text, language: language, replacing: old)
        case .table: return TableWriter(writer: self).html(of: passage, replacing: old)
        case .row, .cell: return text(of: passage, replacing: origin)
        case .image: return MediaWriter(writer: self).image(passage, replacing: origin)
        case .gallery: return MediaWriter(writer: self).gallery(passage.children)
        case .embed: return MediaWriter(writer: self).embed(passage.text, replacing: old)
        case .shortcode: return origin?.around(passage.text) ?? block(BlockDelimiter("shortcode"), passage.text)
        case .pageBreak: return pageBreak(passage.text)
        case .kept: return BlockMarker.line(id: passage.text, label: "")
        case .html:
            let holdsBlocks =
                passage.text.containsBytes(of: "<!-- wp:") || !BlockMarker.places(in: passage.text).isEmpty
            return holdsBlocks ? passage.text : block(BlockDelimiter("html"), passage.text)
        case .rule:
            let classes = "wp-block-separator has-alpha-channel-opacity"
            return style == .blocks ? BlockDelimiter("separator").around("<hr class=\"\(classes)\"/>") : "<hr />"
        }
    }

    func with(_ style: Passage.Style) -> PassageWriter { PassageWriter(style: style, known: known) }

    func block(_ delimiter: BlockDelimiter, _ content: String) -> String {
        style == .blocks ? delimiter.around(content) : content
    }

    /// The inline HTML, with the attributes that its links and pictures had.
    func text(of passage: Passage, replacing origin: Passage.Origin?) -> String {
        known.restoring(in: passage.text, from: origin?.content ?? "")
    }

    func paragraph(_ text: String, replacing origin: Passage.Origin?) -> String {
        guard let origin else {
            return style == .classic ? Self.breakingLines(text) : block(BlockDelimiter("paragraph"), "<p>\(text)</p>")
        }
        let hadBareBreaks = origin.opening.isEmpty || origin.content.trimmingSpace.utf8.contains(0x0A)
        let usesLineFeeds = origin.breaksAtLineFeeds && hadBareBreaks && !origin.content.containsBytes(of: "<br")
        return origin.around(usesLineFeeds ? Self.breakingLines(text) : text)
    }

    /// In classic text a line feed breaks the line, but two would end the paragraph.
    private static func breakingLines(_ text: String) -> String {
        let isPlain = !text.containsBytes(of: "<br><br>") && !text.hasPrefix("<br>") && !text.hasSuffix("<br>")
        return isPlain ? text.replacingBytes(of: "<br>", with: "\n") : text
    }

    /// A `class` attribute, which only blocks have.
    private func classes(_ names: String) -> String { style == .blocks ? " class=\"\(names)\"" : "" }

    private func children(of passage: Passage, replacing old: Passage?) -> [String] {
        let olds = old?.children ?? []
        return zip(passage.children, Pairing(old: olds, new: passage.children).matches).map { child, match in
            html(of: child, replacing: match.map { olds[$0] })
        }
    }

    private func heading(_ passage: Passage, level: Int, replacing old: Passage?) -> String {
        let text = text(of: passage, replacing: old?.origin)
        let attribute = level == 2 ? nil : BlockAttribute.number(level)
        guard let origin = old?.origin, case .heading(let oldLevel) = old?.kind else {
            let html = "<h\(level)\(classes("wp-block-heading"))>\(text)</h\(level)>"
            return block(BlockDelimiter("heading", ["level": attribute]), html)
        }
        guard level != oldLevel else { return origin.around(text) }
        return origin.around(text).renamingElement("h\(oldLevel)", to: "h\(level)")
            .changingDelimiter { $0["level"] = attribute }
    }

    private func list(_ passage: Passage, start: Int?, replacing old: Passage?) -> String {
        let origin = old?.origin
        // The list block's items hold only text and lists.
        if origin?.isBlock ?? (style == .blocks), !Self.holdsOnlyLists(passage) {
            return html(of: Passage(kind: .html, text: with(.tags).html(of: passage)))
        }
        let inner = with(origin?.childStyle ?? (style == .blocks ? .blocks : .tags))
        let items = inner.children(of: passage, replacing: old)
        let content = inner.style == .blocks ? items.joined(separator: "\n\n") : "\n\(items.joined(separator: "\n"))\n"
        let html =
            origin?.around(content) ?? block(BlockDelimiter("list"), "<ul\(classes("wp-block-list"))>\(content)</ul>")
        let oldKind = old?.kind ?? .list(start: nil)
        guard passage.kind != oldKind else { return html }
        let name = start == nil ? "ul" : "ol"
        let shownStart = start == 1 ? nil : start
        return html.renamingElement(oldKind == .list(start: nil) ? "ul" : "ol", to: name)
            .changingTag(name) { $0["start"] = shownStart.map(String.init) }
            .changingDelimiter { delimiter in
                delimiter["ordered"] = start == nil ? nil : .bool(true)
                delimiter["start"] = shownStart.map { BlockAttribute.number($0) }
            }
    }

    private static func holdsOnlyLists(_ list: Passage) -> Bool {
        list.children.flatMap(\.children).allSatisfy { child in
            if case .list = child.kind { holdsOnlyLists(child) } else { false }
        }
    }

    private func item(_ passage: Passage, replacing old: Passage?) -> String {
        let content = text(of: passage, replacing: old?.origin) + children(of: passage, replacing: old).joined()
        return old?.origin?.around(content) ?? block(BlockDelimiter("list-item"), "<li>\(content)</li>")
    }

    private func quote(_ passage: Passage, replacing old: Passage?) -> String {
        var old = old
        let origin = old?.origin
        var inner = with(origin?.childStyle ?? style)
        // The quote block once held bare paragraphs, and nothing else is valid in that form.
        if origin?.isBlock == true, inner.style != .blocks, passage.children.contains(where: { $0.kind != .paragraph })
        {
            old = nil
            inner = with(.blocks)
        }
        var quoted = passage
        var citation = ""
        if origin?.isBlock ?? (style == .blocks), let index = quoted.children.lastIndex(where: \.isCitation) {
            citation = text(of: quoted.children.remove(at: index), replacing: origin)
            old?.children.removeAll(where: \.isCitation)
        }
        let separator = inner.style == .tags ? "\n" : "\n\n"
        let content = inner.children(of: quoted, replacing: old).joined(separator: separator) + citation
        return origin?.around(content)
            ?? block(BlockDelimiter("quote"), "<blockquote\(classes("wp-block-quote"))>\(content)</blockquote>")
    }

    private func code(_ code: String, language: String?, replacing old: Passage?) -> String {
        // WordPress would embed an address that is alone on its line.
        let content = InlineHTML.escapingCode(code).sourceLines.map { line in
            let isAddress = line.trimmingSpace.hasPrefix("http") && !line.trimmingSpace.contains(" ")
            return isAddress ? line.replacingBytes(of: "://", with: ":&#47;&#47;") : line
        }.joined(separator: "\n")
        let html =
            old?.origin?.around(content)
            ?? block(BlockDelimiter("code"), "<pre\(classes("wp-block-code"))><code>\(content)</code></pre>")
        guard Passage.Kind.code(language: language) != old?.kind ?? .code(language: nil) else { return html }
        func naming(_ classes: [String]) -> [String] {
            classes.filter { !$0.hasPrefix("language-") } + (language.map { ["language-\($0)"] } ?? [])
        }
        return html.changingTag("code") { $0.classes.removeAll { $0.hasPrefix("language-") } }
            .changingTag("pre") { $0.classes = naming($0.classes) }
            .changingDelimiter { delimiter in
                let names = naming(delimiter["className"]?.text?.split(separator: " ").map(String.init) ?? [])
                delimiter["className"] = names.isEmpty ? nil : .string(names.joined(separator: " "))
            }
    }

    private func pageBreak(_ comment: String) -> String {
        guard comment.hasPrefix("<!--more") else { return block(BlockDelimiter("nextpage"), comment) }
        let words = String(comment.dropFirst("<!--more".count).dropLast("-->".count)).trimmingSpace
        guard !words.isEmpty else { return block(BlockDelimiter("more"), "<!--more-->") }
        return block(BlockDelimiter("more", ["customText": .string(words)]), "<!--more \(words)-->")
    }
}
