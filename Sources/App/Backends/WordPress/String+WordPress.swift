import PosternMarkup
import PosternModel
import PosternSync

extension String {
    /// Plain words as HTML. WordPress makes paragraphs and line breaks of their line feeds by itself.
    var asWordPressText: String {
        replacing("&", with: "&amp;").replacing("<", with: "&lt;").replacing(">", with: "&gt;")
    }

    /// A body in this format as WordPress stores it.
    func asWordPressBody(from format: TextFormat) throws(ServerError) -> String {
        switch format {
        case .html: return self
        case .text: return asWordPressText
        case .markdown:
            guard let html = Markdown.html(from: self) else {
                throw .unsendable(
                    reason: "The Markdown is too deeply nested or too dense to turn into HTML. Simplify it.")
            }
            return html
        }
    }
}
