import PosternMarkup
import PosternModel
import PosternSync

extension String {
    /// Plain words as HTML. WordPress makes paragraphs and line breaks of their line feeds by itself.
    var asWordPressText: String { escapedForHTML }

    /// A body in this format as WordPress stores it.
    func asWordPressBody(from format: TextFormat) throws(ServerError) -> String {
        guard let html = TextFormat.renderHTML(self, format) else {
            throw .unsendable(reason: "The Markdown is too deeply nested or too dense to turn into HTML. Simplify it.")
        }
        return html
    }
}
