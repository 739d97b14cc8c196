import FoundationEssentials
import PosternModel

/// Reads RSS 0.9 to 2.0. In the RDF versions the items stand beside the channel, and in the others inside it.
enum RSSReader {
    static func read(_ root: FeedElement) throws(FeedError) -> FeedDocument {
        let top = root.fields
        guard let channel = top[.rss, "channel"]?.fields else { throw .notAFeed }
        let items = channel.all(.rss, "item") + top.all(.rss, "item")
        guard items.count <= FeedError.itemLimit else { throw .tooManyItems }
        return FeedDocument(
            title: channel[.rss, "title"]?.line ?? channel[.dc, "title"]?.line,
            link: channel[.rss, "link"]?.address ?? AtomReader.link(in: channel),
            articles: ArticleParts.articles(from: items.map { parts(of: $0) }, feedAuthors: channel.creators))
    }

    private static func parts(of item: FeedElement) -> ArticleParts {
        let fields = item.fields
        var parts = ArticleParts()
        parts.guid = fields[.rss, "guid"]?.text ?? item["rdf:about"] ?? fields[.atom, "id"]?.text
        parts.title = fields[.rss, "title"]?.line
        parts.link = fields[.rss, "link"]?.address ?? AtomReader.link(in: fields) ?? permalink(in: fields)
        parts.authors = fields.all(.dc, "creator").compactMap(\.line)
        if parts.authors.isEmpty { parts.authors = fields.all(.rss, "author").compactMap(authorName) }
        parts.date = FeedDate.read(fields[.rss, "pubdate"]?.text) ?? AtomReader.date(in: fields)
        parts.content = text(of: fields[.content, "encoded"]) ?? fields[.atom, "content"].flatMap(AtomReader.text)
        parts.summary = text(of: fields[.rss, "description"]) ?? fields[.atom, "summary"].flatMap(AtomReader.text)
        // Some feeds put only a picture or a teaser where the whole text belongs.
        if let content = parts.content, let summary = parts.summary,
            summary.source.utf8.count > content.source.utf8.count
        {
            parts.content = summary
        }
        parts.tags = fields.all(.rss, "category").compactMap(\.line)
        parts.enclosures = fields.all(.rss, "enclosure").compactMap {
            Enclosure(address: $0["url"], type: $0["type"], base: $0.base)
        }
        parts.enclosures += AtomReader.enclosures(in: fields)
        parts.addExtensions(from: fields)
        return parts
    }

    private static func text(of field: FeedElement?) -> ArticleText? {
        field.flatMap { ArticleText($0.html, format: .html, base: $0.base) }
    }

    /// A guid is the article's address unless the feed says otherwise, or it plainly is none.
    private static func permalink(in fields: FeedFields) -> String? {
        guard let guid = fields[.rss, "guid"], guid["isPermaLink"]?.lowercased() != "false" else { return nil }
        guard let text = guid.text, text.hasPrefix("http") || text.hasPrefix("/") else { return nil }
        return guid.address
    }

    /// The name in `ann@a.test (Ann Lee)` or `Ann Lee <ann@a.test>`, or all of any other text.
    private static func authorName(_ field: FeedElement) -> String? {
        guard let line = field.fields[.rss, "name"]?.line ?? field.line else { return nil }
        if line.hasSuffix(")"), let open = line.firstIndex(of: "("), line[..<open].contains("@") {
            return line[open...].dropFirst().dropLast().trimmed.nonBlank
        }
        if line.hasSuffix(">"), let open = line.lastIndex(of: "<"), line[open...].contains("@") {
            return String(line[..<open]).nonBlank ?? line
        }
        return line
    }
}
