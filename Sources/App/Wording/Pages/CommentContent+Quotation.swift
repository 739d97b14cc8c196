import PosternMarkup
import PosternModel
import PosternPresentation

extension CommentContent {
    /// The whole comment under its writer's name, to be read while it is answered.
    public var asQuotation: [Paragraph] {
        let bar = [Span("│ ", TextStyle(.border))]
        var layout = DocumentLayout()
        let text = layout.paragraphs(of: Document(source: body, format: format, base: nil), prefix: bar)
        return [Paragraph([Span(author ?? "Anonymous", .accent), Span(" wrote:", .secondary)])] + text + layout.linkList
    }
}
