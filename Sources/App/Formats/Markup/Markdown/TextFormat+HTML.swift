import PosternModel

extension TextFormat {
    /// The HTML that a blog is sent for a text. It makes paragraphs and line breaks of plain line feeds by itself.
    public static let renderHTML: HTMLRenderer = { text, format in
        switch format {
        case .html: text
        case .text: text.escapedForHTML
        case .markdown: Markdown.html(from: text)
        }
    }
}

extension String {
    public var escapedForHTML: String {
        replacing("&", with: "&amp;").replacing("<", with: "&lt;").replacing(">", with: "&gt;")
    }
}
