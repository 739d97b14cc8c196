/// Writes inline HTML as Markdown. A tag that Markdown has no sign for stays a tag.
struct InlineMarkdown {
    private static let signs: [String: String] = ["strong": "**", "em": "*", "s": "~~"]

    private(set) var markdown: String = ""

    private let source: HTMLSource
    private let isCautious: Bool
    private let isOneLine: Bool
    private let hasTildes: Bool
    /// By the index of a closing tag, what is written for it.
    private var endings: [Int: String] = [:]
    private var linkEnd = 0

    /// - Parameters:
    ///   - isCautious: Whether to keep all tags and escape all punctuation.
    ///   - isOneLine: Whether a line break must stay a tag, as in a heading.
    init(_ html: String, isCautious: Bool, isOneLine: Bool) {
        source = HTMLSource(html)
        self.isCautious = isCautious
        self.isOneLine = isOneLine
        hasTildes = source.bytes.places(of: "~").count > 1 || !source.elements(named: "s").isEmpty
        var index = 0
        while index < source.tokens.count { index = write(HTMLNode(source: source, index: index)) + 1 }
    }

    /// - Returns: The index of the last token that was written.
    private mutating func write(_ node: HTMLNode) -> Int {
        if node.token.kind == .text {
            writeText(node)
        } else if let code = codeSpan(node) {
            markdown += code
            return node.lastIndex
        } else {
            let sign = endings[node.index] ?? opening(of: node)
            markdown += sign ?? source[node.token.range]
        }
        return node.index
    }

    private mutating func writeText(_ node: HTMLNode) {
        let bytes = Array(source.bytes[node.range])
        var offset = 0
        for range in Shortcode.literalRanges(in: bytes) + [bytes.count..<bytes.count] {
            let escaping = MarkdownEscaping(
                escapesAll: isCautious, escapesTildes: hasTildes, isInLink: node.index < linkEnd,
                startsLine: markdown.isEmpty || markdown.utf8.last == 0x0A)
            markdown += escaping.escape(
                String(decoding: bytes[offset..<range.lowerBound], as: UTF8.self).decodingEntities)
            markdown += String(decoding: bytes[range], as: UTF8.self)
            offset = range.upperBound
        }
    }

    private func codeSpan(_ node: HTMLNode) -> String? {
        guard !isCautious, node.name == "code", node.lastIndex == node.index + 2,
            source.tokens[node.index + 1].kind == .text, node.startTag.attributeNames.isEmpty
        else { return nil }
        let code = node.innerHTML.decodingEntities
        let fence = String(repeating: "`", count: code.longestRunOfBackticks + 1)
        let padding = fence.count > 1 || code.hasPrefix(" ") && code.hasSuffix(" ") ? " " : ""
        return fence + padding + code + padding + fence
    }

    /// Nil if the tag stays as it is.
    private mutating func opening(of node: HTMLNode) -> String? {
        if node.name == "br" {
            let isInside = node.index > 0 && node.index + 1 < source.tokens.count
            return isInside && !isOneLine && !isCautious && node.html == "<br>" ? "\\\n" : nil
        }
        guard !isCautious, node.token.kind != .comment, node.token.kind != .close else { return nil }
        let tag = node.startTag
        if node.name == "img", let address = tag["src"] {
            let description = MarkdownEscaping(escapesTildes: true, isInLink: true).escape(tag["alt"] ?? "")
            return "![\(description)](\(MarkdownEscaping.destination(address, title: tag["title"])))"
        }
        guard node.isPaired else { return nil }
        if node.name == "a", let address = tag["href"] {
            if markdown.utf8.last == UInt8(ascii: "!") {
                markdown.insert("\\", at: markdown.utf8.index(before: markdown.endIndex))
            }
            endings[node.lastIndex] = "](\(MarkdownEscaping.destination(address, title: tag["title"])))"
            linkEnd = node.lastIndex
            return "["
        }
        let inside = node.innerRange
        guard let sign = Self.signs[node.name], tag.attributeNames.isEmpty, !inside.isEmpty,
            source.bytes.trimming(inside) == inside
        else { return nil }
        endings[node.lastIndex] = sign
        return sign
    }
}

extension String {
    var longestRunOfBackticks: Int {
        utf8.contains(0x60) ? Array(utf8).split { $0 != 0x60 }.map(\.count).max() ?? 0 : 0
    }
}
