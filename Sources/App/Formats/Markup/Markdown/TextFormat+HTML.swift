import PosternModel

extension TextFormat {
    /// Makes HTML of a text for comparing it with other HTML. Markdown becomes blocks only if the other has blocks: a
    /// comment has none, and nor has a post that an earlier release sent.
    public static let renderHTML: HTMLRenderer = { body, other in
        body.format.html(of: body.text, asBlocks: other.containsBytes(of: "<!-- wp:"))
    }

    /// The HTML that a blog is sent for a text. It makes paragraphs and line breaks of plain line feeds by itself.
    ///
    /// - Returns: Nil if Markdown is too complex to read.
    public func html(of text: String, asBlocks: Bool) -> String? {
        switch self {
        case .html: text
        case .text: text.escapedForHTML
        case .markdown: asBlocks ? Markdown.blocks(from: text) : Markdown.html(from: text)
        }
    }
}
