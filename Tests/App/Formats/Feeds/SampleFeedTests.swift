import Foundation
import PosternFeeds
import PosternJSON
import PosternModel
import PosternTestSupport
import Testing

/// Real feeds, against what other parsers read in them.
@Suite(.enabled(if: SampleData.isPresent, "needs POSTERN_SAMPLE_DATA"))
struct SampleFeedTests {
    private func bytes(of name: String) throws -> [UInt8] {
        Array(try Data(contentsOf: URL(fileURLWithPath: SampleData.path("feeds/\(name)"))))
    }

    private func samples() throws -> [JSONValue.Member] {
        guard case .object(let members) = try JSONValue(parsing: bytes(of: "expected.json")) else { return [] }
        return members
    }

    @Test func `each feed gives its count, and the link and date of its first article`() throws {
        let feeds = try samples().filter { !["opml", "rss-in-json", nil].contains($0.value["format"]?.text) }
        #expect(feeds.count == 42)
        for sample in feeds {
            let name = Testing.Comment(rawValue: sample.key)
            let feed = try read(bytes(of: sample.key))
            let first = sample.value["first"]
            let link = first?["link"]?.text.map { $0.hasPrefix("/") ? "https://a.test" + $0 : $0 }
            #expect(feed.title == sample.value["title"]?.text, name)
            #expect(feed.articles.count == sample.value["count"]?.integer, name)
            #expect(Set(feed.articles.map(\.id)).count == feed.articles.count, name)
            #expect(feed.articles.first?.link == link, name)
            #expect(feed.articles.first?.date?.iso == first?["date"]?.text, name)
        }
    }

    @Test(arguments: [("allthis-partial.json", FeedError.cutShort), ("ScriptingNews.json", .rssInJSON)])
    func `the others are refused by name`(name: String, error: FeedError) {
        #expect(throws: error) { try read(bytes(of: name)) }
    }

    @Test(arguments: ["Subs.opml", "SubsNoTitleAttributes.opml"])
    func `a list of feeds goes in and out whole`(name: String) throws {
        let list = try OPML.read(bytes(of: name))
        #expect(list.subscriptions.count == 207)
        #expect(list.skipped == [])
        #expect(list.subscriptions.first?.title == "Daring Fireball")
        #expect(try OPML.read(Array(OPML.text(of: list.subscriptions).utf8)) == list)
    }
}
