/// Writes the text of a Markdown paragraph as the block editor would. Unlike cmark, it leaves quotation marks and
/// addresses as they are, which shortcodes and pictures depend on.
enum InlineHTML {
    private static let tags: [MarkdownNode.Kind: String] = [.strong: "strong", .emphasis: "em", .strikethrough: "s"]

    static func html(of block: MarkdownNode, shortcodes: Mask) -> String {
        var html = ""
        var openImages = 0
        func attribute(_ name: String, _ value: String) -> String {
            " \(name)=\"\(shortcodes.revealing(value).escapedForAttribute)\""
        }
        func title(of node: MarkdownNode) -> String { node.title.isEmpty ? "" : attribute("title", node.title) }

        block.walk { node, isEntering in
            let kind = node.kind
            let isInDescription = openImages > 0
            if kind == .image { openImages += isEntering ? 1 : -1 }
            guard !isInDescription else { return }
            switch kind {
            case .text:
                html += shortcodes.revealing(node.literal.escapedForHTML.replacingBytes(of: "\u{A0}", with: "&nbsp;"))
            case .softBreak: html += " "
            case .lineBreak: html += "<br>"
            case .code: html += "<code>\(escapingCode(shortcodes.revealing(node.literal)))</code>"
            case .html: html += typedTag(shortcodes.revealing(node.literal))
            case .image:
                html += "<img\(attribute("src", node.address))\(attribute("alt", node.plainText))\(title(of: node))/>"
            // A bare e-mail address stays text, as it does when it is typed on the site.
            case .link where node.lines == nil && node.address.hasPrefix("mailto:"): break
            case .link: html += isEntering ? "<a\(attribute("href", node.address))\(title(of: node))>" : "</a>"
            case .footnoteMark where isEntering:
                let number = node.literal.escapedForAttribute
                html += "<sup><a href=\"#fn-\(number)\" id=\"fnref-\(number)\">\(number)</a></sup>"
            default:
                if let tag = tags[kind] { html += isEntering ? "<\(tag)>" : "</\(tag)>" }
            }
        }
        return html
    }

    /// A bracket is escaped too, or WordPress would run a shortcode that the code only shows.
    static func escapingCode(_ code: String) -> String { code.escapedForHTML.replacingBytes(of: "[", with: "&#91;") }

    /// What names no element, such as the `<Int>` of `Array<Int>`, is text.
    private static func typedTag(_ html: String) -> String {
        guard let tag = HTMLTag(in: Array(html.utf8), at: 0), HTMLRole(name: tag.name) == nil else { return html }
        return html.escapedForHTML
    }
}
