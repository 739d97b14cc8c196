import FoundationEssentials
import PosternMarkup
import PosternModel
import PosternXML

/// Reads Atom 1.0 and 0.3, and the elements of Atom that RSS feeds borrow.
enum AtomReader {
    static func read(_ root: FeedElement) throws(FeedError) -> FeedDocument {
        let feed = root.fields
        let entries = feed.all(.atom, "entry")
        guard entries.count <= FeedError.itemLimit else { throw .tooManyItems }
        return FeedDocument(
            title: feed[.atom, "title"].flatMap(title), link: link(in: feed),
            articles: ArticleParts.articles(from: entries.map { parts(of: $0.fields) }, feedAuthors: authors(in: feed)))
    }

    /// The page that a feed or an entry stands for.
    static func link(in fields: FeedFields) -> String? {
        let links = fields.all(.atom, "link").filter { $0["rel"] ?? "alternate" == "alternate" }
        let pages = links.filter { $0["type"]?.holds("html") ?? true }
        return (pages + links).lazy.compactMap { $0.base.absolute($0["href"] ?? $0.text) }.first
    }

    static func date(in fields: FeedFields) -> Date? {
        ["published", "issued", "created", "updated", "modified"].lazy
            .compactMap { FeedDate.read(fields[.atom, $0]?.text) }.first
    }

    static func enclosures(in fields: FeedFields) -> [Enclosure] {
        fields.all(.atom, "link").filter { $0["rel"] == "enclosure" }
            .compactMap { Enclosure(address: $0["href"], type: $0["type"], base: $0.base) }
    }

    /// Nil for content that is no text, such as a picture.
    static func text(of field: FeedElement) -> ArticleText? {
        let type = field["type"]?.lowercased() ?? "text"
        let elements = field.element.elements
        if !elements.isEmpty {
            // The one `div` around XHTML is no part of the text, but may state its base.
            let isWrapped = elements.count == 1 && elements[0].name == "div"
            return ArticleText(field.html, format: .html, base: isWrapped ? field.base.inside(elements[0]) : field.base)
        }
        let source = field["mode"] == "base64" ? field.text.flatMap(decodingBase64) : field.text
        if type.holds("html") { return ArticleText(source, format: .html, base: field.base) }
        if type.holds("markdown") { return ArticleText(source, format: .markdown, base: field.base) }
        guard type.hasPrefix("text") else { return nil }
        if field["type"] == nil { return ArticleText(possibleHTML: source, base: field.base) }
        return ArticleText(source, format: .text, base: field.base)
    }

    private static func parts(of fields: FeedFields) -> ArticleParts {
        var parts = ArticleParts()
        parts.guid = fields[.atom, "id"]?.text
        parts.title = fields[.atom, "title"].flatMap(title)
        parts.link = link(in: fields) ?? standInLink(in: fields)
        parts.authors = authors(in: fields)
        parts.date = date(in: fields)
        parts.content = fields.all(.atom, "content").lazy.compactMap(text).first
        parts.summary = fields[.atom, "summary"].flatMap(text)
        // A `term` that is an address is the name of a kind of entry, as Blogger writes one.
        parts.tags = fields.all(.atom, "category").compactMap { ($0["label"] ?? $0["term"])?.asLineOfPossibleHTML }
            .filter { !$0.holds("://") }
        parts.enclosures = enclosures(in: fields)
        parts.addExtensions(from: fields)
        if parts.authors.isEmpty { parts.authors = fields[.atom, "source"].map { authors(in: $0.fields) } ?? [] }
        return parts
    }

    /// For an entry without a link: where its content is kept, or its id if that is a web address.
    private static func standInLink(in fields: FeedFields) -> String? {
        if let content = fields[.atom, "content"], let link = content.base.absolute(content["src"]) { return link }
        return fields[.atom, "id"].flatMap { $0.text?.hasPrefix("http") == true ? $0.address : nil }
    }

    private static func title(of field: FeedElement) -> String? {
        guard field["type"]?.holds("html") == true || !field.element.elements.isEmpty else { return field.text?.asLine }
        return text(of: field).flatMap { Document.plainText(ofHTML: $0.source).asLine }
    }

    private static func authors(in fields: FeedFields) -> [String] {
        fields.all(.atom, "author").compactMap { author in
            let person = author.fields
            return person[.atom, "name"]?.line ?? person[.atom, "email"]?.line ?? author.text?.asLine
        }
    }

    private static func decodingBase64(_ text: String) -> String? {
        Data(base64Encoded: text.filter { !$0.isWhitespace }).map { String(decoding: $0, as: UTF8.self) }
    }
}
