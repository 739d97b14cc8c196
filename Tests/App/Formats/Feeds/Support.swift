import PosternFeeds
import PosternModel
import Testing

func feedAddress() throws -> HTTPURL { try #require(HTTPURL("https://a.test/blog/feed")) }

func read(_ bytes: [UInt8], charset: String? = nil) throws -> FeedDocument {
    try FeedDocument.read(bytes, from: feedAddress(), charset: charset)
}

func read(_ text: String) throws -> FeedDocument { try read(Array(text.utf8)) }

/// An RSS feed with an item around each piece.
func rss(_ items: String...) -> String {
    let body = items.map { "<item>\($0)</item>" }.joined()
    return "<rss version=\"2.0\"><channel><title>Blog</title><link>https://a.test/blog/</link>\(body)</channel></rss>"
}

/// An Atom feed with an entry around each piece.
func atom(_ entries: String...) -> String {
    "<feed xmlns=\"http://www.w3.org/2005/Atom\">\(entries.map { "<entry>\($0)</entry>" }.joined())</feed>"
}

func article(in feed: String) throws -> FeedArticle { try #require(read(feed).articles.first) }
