import PosternModel

/// Markdown as the HTML of a comment. WordPress takes all but a few inline tags out of most people's comments, and goes
/// by line feeds instead, so lists, headings, tables and pictures are put in words.
public struct CommentHTML {
    /// For each open list, the number of its next item.
    private var lists: [Int?] = []

    /// Nil if the Markdown is too complex to read.
    public static func html(from markdown: String) -> String? {
        guard let html = Markdown.html(from: markdown, keepingLines: true) else { return nil }
        let source = HTMLSource(html)
        var comment = CommentHTML()
        var changes: [(Range<Int>, String)] = []
        for (index, token) in source.tokens.enumerated() {
            guard let text = comment.replacement(for: HTMLNode(source: source, index: index)) else { continue }
            // cmark's own line feed after a tag would be a line break.
            let dropsLineFeed = !text.hasSuffix(">") && source.bytes.has("\n", at: token.range.upperBound)
            changes.append((token.range.lowerBound..<token.range.upperBound + (dropsLineFeed ? 1 : 0), text))
        }
        return source.bytes.replacing(changes).trimmingSpace
    }

    private mutating func replacement(for node: HTMLNode) -> String? {
        let isClosing = node.token.kind == .close
        switch node.name {
        case "p": return isClosing ? (lists.isEmpty ? "\n\n" : " ") : ""
        case "br": return "\n"
        case "hr": return "* * *\n\n"
        case "h1", "h2", "h3", "h4", "h5", "h6": return isClosing ? "</strong>\n\n" : "<strong>"
        case "pre", "table": return isClosing ? "\n\n" : ""
        case "thead", "tbody": return ""
        case "tr": return isClosing ? "|\n" : ""
        case "td", "th": return isClosing ? " " : "| "
        case "ul", "ol": return list(node)
        // A list within the item has ended the line already.
        case "li" where isClosing: return node.source.bytes.has("l>\n", at: node.range.lowerBound - 3) ? "" : "\n"
        case "li": return marker()
        case "input": return node.startTag["checked"] == nil ? "☐" : "☑"
        case "img":
            guard let picture = PictureReferences.Picture(node.startTag) else { return nil }
            let words = picture.description.isEmpty ? picture.address : picture.description
            return "<a href=\"\(picture.address.escapedForAttribute)\">\(words.escapedForHTML)</a>"
        default: return nil
        }
    }

    private mutating func list(_ node: HTMLNode) -> String {
        guard node.token.kind == .close else {
            lists.append(node.name == "ol" ? node.startTag["start"].flatMap { Int32($0) }.map(Int.init) ?? 1 : nil)
            return ""
        }
        _ = lists.popLast()
        return lists.isEmpty ? "\n" : ""
    }

    private mutating func marker() -> String {
        guard let number = lists.last ?? nil else { return "• " }
        lists[lists.count - 1] = number + 1
        return "\(number). "
    }
}

extension Document {
    /// Every line of a comment is meant, in Markdown too.
    public init(comment: CommentContent, base: String?) {
        if comment.format == .markdown, let html = Markdown.html(from: comment.body, keepingLines: true) {
            self.init(source: html, format: .html, base: base)
        } else {
            self.init(source: comment.body, format: comment.format, base: base)
        }
    }
}
