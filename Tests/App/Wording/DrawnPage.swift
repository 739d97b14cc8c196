import PosternMarkup
import PosternModel
import PosternPresentation
import PosternRenderer
import PosternWording

/// A body as the pager draws it.
struct DrawnPage {
    let document: Document
    let paragraphs: [Paragraph]
    let links: [String]

    init(_ source: String, _ format: TextFormat = .html, base: String? = nil) {
        var layout = DocumentLayout()
        document = Document(source: source, format: format, base: base)
        paragraphs = layout.paragraphs(of: document)
        links = layout.links
    }

    var lines: [String] { lines(width: 100) }
    var text: String { paragraphs.flatMap(\.spans).map(\.text).joined() }

    func lines(width: Int) -> [String] {
        paragraphs.flatMap { WrappedParagraph($0, width: width).lines }.map { $0.map(\.text).joined() }
    }

    func style(of text: String) -> TextStyle? {
        paragraphs.flatMap(\.spans).first { $0.text == text }?.style
    }
}
