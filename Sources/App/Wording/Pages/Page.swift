import PosternModel
import PosternPresentation

/// An item laid out for reading on screen or printing.
public struct Page: Sendable {
    public struct Picture: Hashable, Sendable {
        public let address: String
        /// What stands for it in the text.
        public let label: String
    }

    public static let empty: Page = Page(paragraphs: [], links: [], address: nil)
    /// How much of a long text is laid out for a preview.
    static let excerptLength: Int = 20_000

    public private(set) var paragraphs: [Paragraph]
    /// The numbered links, in order.
    public let links: [String]
    public let pictures: [Picture]
    /// The item's own address on the web.
    public let address: String?

    /// What stands in the place of an item that has gone.
    public init(missing kind: ItemKind) {
        self.init(
            paragraphs: [Paragraph("This \(kind.noun) has been deleted or moved.", .secondary)], links: [], address: nil
        )
    }

    init(paragraphs: [Paragraph], links: [String], pictures: [Picture] = [], address: String?) {
        self.paragraphs = paragraphs
        self.links = links
        self.pictures = pictures
        self.address = address
    }

    /// The same page with what a search matches picked out.
    public func highlighting(_ query: SearchQuery) -> Page {
        var page = self
        page.paragraphs = paragraphs.highlighting(query)
        return page
    }
}

extension String {
    /// Enough of the text to fill a preview.
    var previewExcerpt: String { String(unicodeScalars.prefix(Page.excerptLength)) }
}
