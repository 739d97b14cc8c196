import PosternFeeds
import PosternHTTP
import PosternModel
import PosternSync

extension FeedReply {
    init(_ download: FeedSession.Download) throws(FeedFailure) {
        let response = download.response
        do {
            let document =
                response.status == 304
                ? nil : try FeedDocument.read(response.body, from: response.url, charset: response.charset)
            self.init(contents: document.map(Contents.init))
        } catch {
            throw FeedFailure(.broken, "The feed on \(response.url.origin.name) cannot be read. \(error)")
        }
        entityTag = response.headers["ETag"]
        lastModified = response.headers["Last-Modified"]
        lifetime = response.parameter("max-age", in: "Cache-Control").flatMap { Int32($0) }.map { .seconds($0) }
        movedTo = download.movedTo
    }
}

extension FeedReply.Contents {
    fileprivate init(_ document: FeedDocument) {
        self.init(title: document.title, link: document.link, count: document.articles.count) { storedTitle in
            var document = document
            try document.keepIDs(storedTitle: storedTitle)
            return Self.articles(of: document)
        }
    }

    private static func articles(of document: FeedDocument) -> [Article] {
        // A link that several articles share, as a podcast's do, does not tell which one another feed means.
        let linkCounts = Dictionary(document.articles.map { ($0.link, 1) }, uniquingKeysWith: +)
        return document.articles.map { article in
            let byLink =
                linkCounts[article.link] == 1
                ? article.link.flatMap { Article.commonKey(link: $0, title: article.title) } : nil
            // Any feed may count its articles from 1, so only a guid with a scheme is the same everywhere.
            let byGUID = article.guid.flatMap { $0.contains(":") ? Article.commonKey(name: $0) : nil }
            return Article(
                id: article.id, content: PostContent(article), isSummary: article.isSummary, commonKey: byLink ?? byGUID
            )
        }
    }
}

extension PostContent {
    fileprivate init(_ article: FeedArticle) {
        self.init()
        title = article.title
        body = article.body
        format = article.format
        author = article.author
        date = article.date
        link = article.link
        tags = article.tags
        enclosures = Enclosures(article.enclosures)
    }
}

extension HTTPResponse {
    var charset: String? { parameter("charset", in: "Content-Type") }

    /// The value of `name=value` within a header.
    fileprivate func parameter(_ name: String, in header: String) -> String? {
        let parts = (headers[header] ?? "").lowercased().split { $0 == "," || $0 == ";" }.map(\.trimmed)
        return parts.first { $0.hasPrefix(name + "=") }?.dropFirst(name.count + 1).filter { $0 != "\"" }
    }
}
