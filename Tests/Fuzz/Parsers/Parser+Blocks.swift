import PosternMarkup
import PosternModel

extension Parser {
    /// Takes the text first as a post from a site, and then as Markdown that a person typed.
    func editBlocks(_ text: String) throws {
        let body = EditableBody(text, format: .html)
        // With a line added, the Markdown is really read again.
        let saved = body.markdown + "\n"
        if (try? body.check(saved)) != nil {
            try require(body.body(fromMarkdown: saved).hasSameBytes(as: text), "an unchanged post keeps its bytes")
        }
        _ = body.body(fromMarkdown: text)
        _ = Document(source: text, format: .html, base: nil)
        _ = Markdown.blocks(from: text)
        _ = CommentHTML.html(from: text)
        for format in [TextFormat.html, .markdown] {
            let pictures = PictureReferences.pictures(in: text, format: format)
            let replacements = pictures.map { ($0.address, PictureReferences.Replacement(address: "x:1", mediaID: 1)) }
            _ = PictureReferences.replacing(in: text, format: format, with: Dictionary(replacements) { $1 })
        }
    }
}
