/// A picture that stands by itself, perhaps within a link.
struct Figure {
    /// Put before a title, so that one such as `1. Dawn` is read as text and not as a list.
    private static let lead = "x "

    var image: StartTag
    var link: StartTag?

    /// Nil if the HTML holds anything else.
    init?(_ html: String) {
        guard html.hasPrefix("<img") || html.hasPrefix("<a "), case let nodes = HTMLSource(html).nodes,
            nodes.count == 1
        else { return nil }
        self.init(nodes[0])
    }

    init?(_ node: HTMLNode) {
        guard let image = node.name == "a" ? node.onlyChild : node, image.name == "img" else { return nil }
        self.image = image.startTag
        link = node.name == "a" ? node.startTag : nil
    }

    var html: String { link.map { "\($0.html)\(image.html)</a>" } ?? image.html }

    /// As HTML. Markdown has no captions, so the picture's title holds it, as Markdown.
    var caption: String? { image["title"].map(Self.html(ofTitle:)) }

    /// Nil if no title would be read as that caption.
    func withCaption(_ html: String?) -> Figure? {
        var figure = self
        figure.image["title"] = nil
        guard let html else { return figure }
        let written = [false, true].lazy.map { isCautious in
            Self.withoutLead(InlineMarkdown(Self.lead + html, isCautious: isCautious, isOneLine: true).markdown)
        }
        let meaning = Passage.meaning(of: html)
        guard let title = written.first(where: { Passage.meaning(of: Self.html(ofTitle: $0)) == meaning }) else {
            return nil
        }
        figure.image["title"] = title
        return figure
    }

    private static func html(ofTitle title: String) -> String {
        let line = lead + title.sourceLines.joined(separator: " ")
        return MarkdownReader.passages(in: line)?.first.map { withoutLead($0.text) } ?? title.escapedForHTML
    }

    private static func withoutLead(_ text: String) -> String {
        String(text.unicodeScalars.dropFirst(lead.count))
    }
}
