/// A block as far as Markdown can express it. Both Markdown and HTML are read into passages and written from them.
///
/// Two passages are equal if they say the same, wherever they came from.
struct Passage: Hashable, Sendable {
    enum Kind: Hashable {
        case paragraph, quote, item, table, rule
        case heading(level: Int)
        /// `start` is nil for a list with bullets.
        case list(start: Int?)
        /// The text is the code itself.
        case code(language: String?)
        case row(isHeader: Bool)
        case cell(alignment: String?)
        /// A paragraph that is only a picture, perhaps within a link.
        case image
        /// Pictures on lines that follow each other. They are its children.
        case gallery
        /// The text is the address.
        case embed
        /// The text is the shortcode as it was typed.
        case shortcode
        /// The text is the comment `<!--more-->` or `<!--nextpage-->`.
        case pageBreak
        /// HTML that was typed as such.
        case html
        /// What Markdown cannot express. The text is the id of its ``BlockMarker``.
        case kept
    }

    /// How HTML sets its paragraphs apart.
    enum Style {
        case blocks, tags
        /// By empty lines, of which WordPress makes paragraphs when it shows the post.
        case classic
    }

    /// The HTML that a passage was read from, which holds all that Markdown does not show.
    struct Origin {
        let opening: String
        let content: String
        let closing: String
        var childStyle: Style = .tags
        /// Whether a line feed in the content breaks the line.
        var breaksAtLineFeeds: Bool = false

        var html: String { opening + content + closing }
        var isBlock: Bool { opening.utf8.starts(with: "<!--".utf8) }

        func around(_ content: String) -> String { opening + content + closing }
    }

    var kind: Kind
    /// Inline HTML, unless the kind says otherwise.
    var text: String = ""
    var children: [Passage] = []
    var origin: Origin?

    static func == (left: Passage, right: Passage) -> Bool {
        left.kind == right.kind && left.text.utf8.elementsEqual(right.text.utf8) && left.children == right.children
    }

    func hash(into hasher: inout Hasher) {
        hasher.combine(kind)
        var text = text
        text.withUTF8 { hasher.combine(bytes: UnsafeRawBufferPointer($0)) }
        hasher.combine(children)
    }

    /// Whether an edit could have made this passage of the other, so that it should keep the other's attributes.
    func isSameKind(as other: Passage) -> Bool {
        switch (kind, other.kind) {
        case (.kept, _), (.pageBreak, _): false
        case (.heading, .heading), (.list, .list), (.code, .code), (.cell, .cell): true
        default: kind == other.kind
        }
    }

    var holdsInlineHTML: Bool {
        switch kind {
        case .paragraph, .image, .heading, .item, .cell: true
        default: false
        }
    }

    /// Whether a tag such as `<div>` was typed in the middle of a line.
    var hasBlockWithinText: Bool {
        if children.contains(where: \.hasBlockWithinText) { return true }
        guard holdsInlineHTML, text.containsBytes(of: "<") else { return false }
        return HTMLSource(text).tokens.contains { HTMLRole(name: $0.name)?.isBlock == true }
    }

    /// Whether it names who said the quotation that it is in.
    var isCitation: Bool { kind == .paragraph && text.hasPrefix("<cite") && text.hasSuffix("</cite>") }
}

extension Passage {
    /// A paragraph, or what WordPress makes of one that holds only a shortcode, a web address or a picture.
    ///
    /// - Parameter source: The paragraph as it was typed, if that is known.
    init(paragraph html: String, source: String?) {
        if let source, Shortcode.fills(source) {
            self.init(kind: .shortcode, text: source.sourceLines.joined(separator: "\n"))
        } else if let source, Self.isAddress(source) {
            self.init(kind: .embed, text: source.replacingBytes(of: "&amp;", with: "&"))
        } else {
            self.init(kind: Figure(html) == nil ? .paragraph : .image, text: html)
        }
    }

    /// Nil for any other HTML than such a comment.
    init?(pageBreak html: String) {
        let isMore = html == "<!--more-->" || html.hasPrefix("<!--more ") && HTMLSource(html).tokens.count == 1
        guard isMore && html.hasSuffix("-->") || html == "<!--nextpage-->" else { return nil }
        self.init(kind: .pageBreak, text: html)
    }

    private static func isAddress(_ text: String) -> Bool {
        (text.hasPrefix("https://") || text.hasPrefix("http://"))
            && !text.unicodeScalars.contains { $0.properties.isWhitespace || "<>\"\\".unicodeScalars.contains($0) }
    }
}
