import PosternFeeds
import PosternModel

extension Parser {
    private static let address: HTTPURL? = HTTPURL("https://a.test/blog/feed")

    func readFeed(_ bytes: [UInt8]) throws {
        guard let address = Self.address, var feed = try? FeedDocument.read(bytes, from: address, charset: nil) else {
            return
        }
        let ids = feed.articles.map(\.id)
        try require(Set(ids).count == ids.count, "ids are unique")
        for article in feed.articles {
            try require(!article.title.isEmpty, "every article has a title")
            let addresses = [article.link].compactMap { $0 } + article.enclosures.map(\.url)
            try require(addresses.allSatisfy { $0.utf8.starts(with: "http".utf8) }, "addresses are on the web")
        }
        let titles = Dictionary(uniqueKeysWithValues: feed.articles.map { ($0.id, $0.title) })
        feed.keepIDs { titles[$0] }
        try require(Set(feed.articles.map(\.id)) == Set(ids), "fetching the same feed again adds no article")
    }

    func readOPML(_ bytes: [UInt8]) throws {
        guard let list = try? OPML.read(bytes) else { return }
        let copy = try OPML.read(Array(OPML.text(of: list.subscriptions).utf8))
        try require(Set(copy.subscriptions) == Set(list.subscriptions), "a list reads back as it was written")
    }

    func readNewsboat(_ text: String) throws {
        _ = NewsboatURLs.recognises(text)
        let list = NewsboatURLs.read(text)
        try require(list.subscriptions.allSatisfy { HTTPURL($0.url) != nil }, "addresses are on the web")
    }

    func readPage(_ bytes: [UInt8]) throws {
        guard let address = Self.address else { return }
        _ = FeedLinks.find(inPage: bytes, at: address, charset: nil)
        let article = FullText.article(inPage: bytes, at: address, charset: nil)
        try require(article?.contains("<script>") != true, "an article holds no script")
    }
}
