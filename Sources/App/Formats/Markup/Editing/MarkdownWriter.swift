/// Writes passages as Markdown.
struct MarkdownWriter {
    private static let rulers: [String?: String] = ["left": ":--", "center": ":-:", "right": "--:"]

    /// Whether to keep every tag as HTML and escape all punctuation, for text that Markdown would otherwise misread.
    let isCautious: Bool

    /// Markdown that is known to be read back as the passage, and the passage as it is then read.
    ///
    /// - Parameter previous: The Markdown that it follows.
    static func express(_ passage: Passage, after previous: String?) -> (markdown: String, passage: Passage)? {
        for isCautious in [false, true] {
            let markdown = MarkdownWriter(isCautious: isCautious).markdown(of: passage, after: previous)
            guard let read = MarkdownReader.passages(in: markdown), read.count == 1,
                let confirmed = read[0].takingOrigins(from: passage)
            else { continue }
            return (markdown, confirmed)
        }
        return nil
    }

    private func markdown(of passage: Passage, after previous: String?) -> String {
        switch passage.kind {
        case .paragraph, .image, .item, .row: inline(passage.text, isOneLine: false)
        case .cell: inline(passage.text, isOneLine: true).replacingBytes(of: "|", with: "\\|")
        case .heading(let level): String(repeating: "#", count: level) + " " + inline(passage.text, isOneLine: true)
        case .list(let start): list(passage, start: start, after: previous)
        case .quote: quote(passage)
        case .code(let language): code(passage.text, language: language)
        case .gallery: sequence(passage.children).joined(separator: "\n")
        case .table: table(passage)
        // Three hyphens at the start of a file would open front matter.
        case .rule: "* * *"
        case .embed, .shortcode, .pageBreak, .html, .kept: passage.text
        }
    }

    private func inline(_ html: String, isOneLine: Bool) -> String {
        InlineMarkdown(html, isCautious: isCautious, isOneLine: isOneLine).markdown
    }

    private func sequence(_ passages: [Passage]) -> [String] {
        passages.reduce(into: []) { $0.append(markdown(of: $1, after: $0.last)) }
    }

    /// Markdown joins two lists in a row unless their markers differ.
    private func list(_ list: Passage, start: Int?, after previous: String?) -> String {
        let before = previous?.utf8.first { !$0.isDigit }
        let bullet = before == UInt8(ascii: "-") ? "+" : "-"
        let stop = before == UInt8(ascii: ".") ? ")" : "."
        return list.children.enumerated().map { index, item in
            let marker = start.map { "\($0 + index)\(stop) " } ?? "\(bullet) "
            // Only a list that starts at 1 can follow text with no empty line.
            let nested = zip(item.children, sequence(item.children)).map { child, markdown in
                child.kind == .list(start: nil) || child.kind == .list(start: 1) ? markdown : "\n" + markdown
            }
            let lines = ([markdown(of: item, after: nil)] + nested).joined(separator: "\n").sourceLines
            let indent = String(repeating: " ", count: marker.count)
            return lines.enumerated().map { $0 == 0 ? marker + $1 : $1.isEmpty ? "" : indent + $1 }.joined(
                separator: "\n")
        }.joined(separator: "\n")
    }

    private func quote(_ quote: Passage) -> String {
        let lines = sequence(quote.children).joined(separator: "\n\n").sourceLines
        return lines.map { $0.isEmpty ? ">" : "> " + $0 }.joined(separator: "\n")
    }

    private func code(_ code: String, language: String?) -> String {
        let fence = String(repeating: "`", count: max(3, code.longestRunOfBackticks + 1))
        return "\(fence)\(language ?? "")\n\(code)\n\(fence)"
    }

    private func table(_ table: Passage) -> String {
        guard let first = table.children.first else { return "" }
        var rows = table.children.map { sequence($0.children) }
        if first.kind != .row(isHeader: true) { rows.insert(first.children.map { _ in "" }, at: 0) }
        let ruler = first.children.map { cell in
            if case .cell(let alignment) = cell.kind { Self.rulers[alignment] ?? "---" } else { "---" }
        }
        rows.insert(ruler, at: 1)
        return rows.map { "| " + $0.joined(separator: " | ") + " |" }.joined(separator: "\n")
    }
}
