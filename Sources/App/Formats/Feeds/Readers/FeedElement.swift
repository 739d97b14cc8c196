import PosternXML

/// An element of a feed, with its vocabulary and the base of its addresses.
struct FeedElement {
    let element: MarkupElement
    let vocabulary: Vocabulary
    let base: BaseAddress
    private let table: Vocabulary.Table

    init(root: MarkupElement, at base: BaseAddress) {
        self.init(root, outerBase: base, table: Vocabulary.Table(root: root))
    }

    private init(_ element: MarkupElement, outerBase: BaseAddress, table: Vocabulary.Table) {
        self.element = element
        self.table = table
        vocabulary = table.vocabulary(of: element)
        base = outerBase.inside(element)
    }

    var fields: FeedFields { FeedFields(element.elements.map { FeedElement($0, outerBase: base, table: table) }) }

    var text: String? { element.text.nonBlank }

    /// The HTML in it, whether that was escaped or written as elements.
    var html: String { element.elements.isEmpty ? element.text : element.innerHTML }

    /// The text as a line, read as HTML if it looks like that.
    var line: String? { html.asLineOfPossibleHTML }

    /// The text as a web address.
    var address: String? { base.absolute(text) }

    subscript(attribute: String) -> String? { element[attribute]?.nonBlank }
}

/// The elements directly inside a feed or an item.
struct FeedFields {
    private let entries: [(name: String, field: FeedElement)]

    init(_ fields: [FeedElement]) {
        entries = fields.map { ($0.element.name.lowercased(), $0) }
    }

    /// - Parameter name: In lower case, since feeds write `pubDate` in every way.
    func all(_ vocabulary: Vocabulary, _ name: String) -> [FeedElement] {
        entries.compactMap { $0.field.vocabulary == vocabulary && $0.name == name ? $0.field : nil }
    }

    subscript(vocabulary: Vocabulary, name: String) -> FeedElement? {
        entries.first { $0.field.vocabulary == vocabulary && $0.name == name }?.field
    }
}
