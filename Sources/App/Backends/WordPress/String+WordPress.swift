import PosternMarkup
import PosternModel
import PosternSync

extension String {
    /// Plain words as HTML. WordPress makes paragraphs and line breaks of their line feeds by itself.
    var asWordPressText: String { escapedForHTML }

    /// A body in this format as WordPress stores it.
    ///
    /// - Parameter asBlocks: Whether Markdown becomes blocks, as in a post, or plain HTML, as in a comment.
    func asWordPressBody(from format: TextFormat, asBlocks: Bool = true) throws(ServerError) -> String {
        guard let html = format.html(of: self, asBlocks: asBlocks) else {
            throw .unsendable(reason: EditableBodyError.tooComplex.description)
        }
        return html
    }
}
