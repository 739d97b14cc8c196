/// A picture that stands by itself, perhaps within a link.
struct Figure {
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

    /// As HTML. Markdown has no captions, so the picture's title holds it: as HTML if it has tags, or else as text.
    var caption: String? {
        get {
            image["title"].map { $0.containsBytes(of: "</") || $0.containsBytes(of: "<br") ? $0 : $0.escapedForHTML }
        }
        set { image["title"] = newValue.map { $0.containsBytes(of: "<") ? $0 : $0.decodingEntities } }
    }
}
