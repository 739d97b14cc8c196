import PosternFeeds
import Testing

struct IdentityTests {
    private func ids(_ feed: String) throws -> [String] { try read(feed).articles.map(\.id) }

    private func item(_ title: String, link: String = "/news") -> String {
        "<title>\(title)</title><link>\(link)</link>"
    }

    /// The titles that a store holds after these fetches.
    private func storedTitles(after feeds: [String]) throws -> [String] {
        var titles: [String: String] = [:]
        for feed in feeds {
            var document = try read(feed)
            document.keepIDs { titles[$0] }
            for article in document.articles { titles[article.id] = article.title }
        }
        return titles.values.sorted()
    }

    @Test func `an item without a guid is known by its link when its date and title change`() throws {
        let before = rss(item("Old") + "<pubDate>2024-07-02</pubDate>")
        let after = rss(item("New") + "<pubDate>2024-07-03</pubDate>")
        #expect(try ids(before) == ids(after))
        #expect(try storedTitles(after: [before, after]) == ["New"])
    }

    @Test(arguments: ["", "<guid>N/A</guid>", "<guid>same</guid>"])
    func `two items with one link are two, and the next fetch adds none`(guid: String) throws {
        let feed = rss(item("B") + guid, item("A") + guid)
        #expect(try Set(ids(feed)).count == 2)
        #expect(try storedTitles(after: [feed, feed]) == ["A", "B"])
        #expect(try read(feed).articles.map(\.guid) == [nil, nil])
    }

    @Test func `two namesakes of which only the second has a date are not doubled by the next fetch`() throws {
        let feed = rss(item("A"), item("A") + "<pubDate>2024-07-02</pubDate>")
        #expect(try storedTitles(after: [feed, feed]) == ["A", "A"])
    }

    @Test func `a placeholder guid leaves the link to tell items apart`() throws {
        let feed = rss(item("B", link: "/b") + "<guid>N/A</guid>", item("A", link: "/a") + "<guid>N/A</guid>")
        #expect(try ids(feed) == ["https://a.test/b", "https://a.test/a"])
    }

    @Test func `an item keeps its id when a newer one comes to share its link`() throws {
        #expect(try ids(rss(item("B"), item("A"))).last == ids(rss(item("A"))).first)
    }

    @Test func `the site's own address tells no item from another`() throws {
        #expect(
            try ids(rss(item("A", link: "https://a.test/blog"))) != ids(rss(item("B", link: "https://a.test/blog"))))
    }

    @Test func `items that share a link are each stored once as the feed moves on`() throws {
        let windows = [["A"], ["B", "A"], ["C", "B", "A"], ["D", "C"], ["E", "D"], ["E"]]
        let feeds = windows.map { rss($0.map { item($0) }.joined(separator: "</item><item>")) }
        #expect(try storedTitles(after: feeds) == ["A", "B", "C", "D", "E"])
    }

    @Test func `items with one title and no link are each stored once as the feed moves on`() throws {
        let windows = [[1], [2, 1], [3, 2], [3]]
        let feeds = windows.map { days in
            rss(days.map { "<title>Rain</title><pubDate>2024-07-0\($0)</pubDate>" }.joined(separator: "</item><item>"))
        }
        #expect(try storedTitles(after: feeds).count == 3)
    }

    @Test func `items that are alike in everything still differ in id`() throws {
        let feed = rss(item("A"), item("A"), item("A"))
        #expect(try Set(ids(feed)).count == 3)
        #expect(try storedTitles(after: [feed, feed]).count == 3)
    }

    @Test(arguments: [[2, 2, 2], [1, 2, 2], [1, 2, 1, 2]])
    func `an item that a feed lists twice is stored no more often`(counts: [Int]) throws {
        let feeds = counts.map { rss(Array(repeating: item("A"), count: $0).joined(separator: "</item><item>")) }
        #expect(try storedTitles(after: feeds) == ["A", "A"])
    }
}
