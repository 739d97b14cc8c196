import PosternFeeds
import PosternModel
import Testing

struct JSONFeedTests {
    private func feed(_ items: String) -> String {
        #"{"version": "https://jsonfeed.org/version/1.1", "author": {"name": "Ann"}, "items": [\#(items)]}"#
    }

    @Test func `an item gives all its fields`() throws {
        let article = try article(
            in: feed(
                """
                {"id": 7, "url": "/7", "title": "A &amp; B", "content_html": "<a href='8'>8</a>", "content_text": "8",
                 "date_published": "2024-07-02T06:00:00-04:00", "tags": ["x"], "image": "c.png",
                 "authors": [{"name": "Bo"}, {"name": "Cy"}], "attachments": [{"url": "e.mp3", "mime_type": "audio/mpeg"}]}
                """))
        #expect(article.id == "7")
        #expect(article.title == "A & B")
        #expect(article.body == "<a href='https://a.test/8'>8</a>")
        #expect(article.date?.iso == "2024-07-02T10:00:00Z")
        #expect(article.author == "Bo, Cy")
        #expect(article.tags == ["x"])
        #expect(article.enclosures.map(\.url) == ["https://a.test/blog/e.mp3", "https://a.test/blog/c.png"])
    }

    @Test func `a note has plain text, a title made from it and the feed's author`() throws {
        let article = try article(in: feed(#"{"id": "1", "content_text": "a <b>\nc"}"#))
        #expect(article.format == .text)
        #expect(article.title == "a <b> c")
        #expect(article.author == "Ann")
    }
}
