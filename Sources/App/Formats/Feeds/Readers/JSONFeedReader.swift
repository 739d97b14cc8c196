import FoundationEssentials
import PosternJSON
import PosternModel
import PosternText

/// Reads JSON Feed 1 and 1.1.
enum JSONFeedReader {
    static func read(_ text: [UInt8], at base: BaseAddress) throws(FeedError) -> FeedDocument {
        let feed = try parse(text)
        guard feed["rss"] == nil else { throw .rssInJSON }
        guard feed["version"]?.text?.holds("jsonfeed.org") == true, let items = feed["items"]?.elements else {
            throw .notAFeed
        }
        guard items.count <= FeedError.itemLimit else { throw .tooManyItems }
        return FeedDocument(
            title: feed["title"]?.text?.asLineOfPossibleHTML, link: base.absolute(feed["home_page_url"]?.text),
            articles: ArticleParts.articles(
                from: items.compactMap { parts(of: $0, base: base) }, feedAuthors: authors(of: feed)))
    }

    private static func parse(_ text: [UInt8]) throws(FeedError) -> JSONValue {
        do {
            return try JSONValue(parsing: text)
        } catch let error as JSONError {
            let isClosed = text.last { $0 > 0x20 } == UInt8(ascii: "}")
            switch error.cause {
            case .tooDeep: throw .tooDeep
            case .tooLarge: throw .tooManyNodes
            case .cutOff: throw .cutShort
            case .unexpected where !isClosed, .badEscape where !isClosed: throw .cutShort
            default: throw .malformed(line: error.position.line)
            }
        } catch {
            throw .notAFeed
        }
    }

    private static func parts(of item: JSONValue, base: BaseAddress) -> ArticleParts? {
        guard case .object = item else { return nil }
        var parts = ArticleParts()
        parts.guid = item["id"]?.text?.nonBlank
        parts.title = item["title"]?.text?.asLineOfPossibleHTML
        parts.link = base.absolute(item["url"]?.text) ?? base.absolute(item["external_url"]?.text)
        if parts.link == nil, parts.guid?.hasPrefix("http") == true { parts.link = base.absolute(parts.guid) }
        parts.authors = authors(of: item)
        parts.date = FeedDate.read(item["date_published"]?.text) ?? FeedDate.read(item["date_modified"]?.text)
        parts.content =
            ArticleText(item["content_html"]?.text, format: .html, base: base)
            ?? ArticleText(item["content_text"]?.text, format: .text, base: base)
        parts.summary = ArticleText(possibleHTML: item["summary"]?.text, base: base)
        parts.tags = item["tags"]?.elements?.compactMap { $0.text?.asLine } ?? []
        parts.enclosures = (item["attachments"]?.elements ?? []).compactMap {
            Enclosure(address: $0["url"]?.text, type: $0["mime_type"]?.text, base: base)
        }
        let picture = item["image"]?.text ?? item["banner_image"]?.text
        parts.pictures = [Enclosure(address: picture, type: "image/*", base: base)].compactMap { $0 }
        return parts
    }

    /// Version 1.1 has a list, and version 1 a single author.
    private static func authors(of object: JSONValue) -> [String] {
        let people = object["authors"]?.elements ?? [object["author"]].compactMap { $0 }
        return people.compactMap { ($0["name"] ?? $0).text?.asLine }
    }
}
