import PosternFeeds
import PosternModel
import Testing

struct AtomTests {
    @Test(arguments: [
        ("<title>Use &lt;col&gt;</title>", "Use <col>"),
        (#"<title type="html">&lt;em&gt;A&lt;/em&gt; &amp;amp; B</title>"#, "A & B"),
        (#"<title type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><b>A</b> &lt; B</div></title>"#, "A < B"),
    ])
    func `a title is read as its type says`(entry: String, title: String) throws {
        #expect(try article(in: atom(entry)).title == title)
    }

    @Test func `an entry gives its page, its first date and the feed's author`() throws {
        let article = try article(
            in: """
                <feed xmlns="http://www.w3.org/2005/Atom"><author><name>Ann</name></author><entry><id>tag:1</id>
                <title>T</title><link rel="replies" href="/c"/><link type="application/pdf" href="/1.pdf"/>
                <link href="/1"/><link rel="enclosure" type="audio/ogg" href="1.ogg"/><category term="a" label="A"/>
                <updated>2024-07-03T00:00:00Z</updated><published>2024-07-02T08:00:00.5+02:00</published></entry></feed>
                """)
        #expect(article.id == "tag:1")
        #expect(article.link == "https://a.test/1")
        #expect(article.author == "Ann")
        #expect(article.date?.iso == "2024-07-02T06:00:00Z")
        #expect(article.tags == ["A"])
        #expect(article.enclosures == [Enclosure(url: "https://a.test/blog/1.ogg", type: "audio/ogg")])
    }

    @Test func `XHTML keeps its order and its escapes`() throws {
        let entry = """
            <content type="xhtml"><h:div xmlns:h="http://www.w3.org/1999/xhtml">a<h:br/>b <h:code>&lt;i&gt;</h:code>\
            <h:i/> c</h:div></content>
            """
        #expect(try article(in: atom(entry)).body == "<div>a<br>b <code>&lt;i&gt;</code><i></i> c</div>")
    }

    @Test func `a stated base wins over the entry's link`() throws {
        let article = try article(
            in: """
                <feed xmlns="http://www.w3.org/2005/Atom" xml:base="/site/"><entry xml:base="2024/">
                <link href="https://b.test/story"/><content type="html">&lt;img src="i.png"&gt;</content></entry></feed>
                """)
        #expect(article.body == #"<img src="https://a.test/site/2024/i.png">"#)
    }

    @Test func `plain content stays plain`() throws {
        let article = try article(in: atom("<content>a &lt;b&gt;\nc</content>"))
        #expect(article.body == "a <b>\nc")
        #expect(article.format == .text)
    }

    @Test func `version 0.3 is read, in base 64 too`() throws {
        let article = try article(
            in: """
                <feed version="0.3" xmlns="http://purl.org/atom/ns#"><entry><issued>2004-01-02T03:04:05Z</issued>
                <title type="text/html" mode="escaped">&lt;b&gt;Old&lt;/b&gt;</title>
                <content type="text/html" mode="base64">PHA+SGk8L3A+</content></entry></feed>
                """)
        #expect(article.title == "Old")
        #expect(article.body == "<p>Hi</p>")
        #expect(article.date?.iso == "2004-01-02T03:04:05Z")
    }

    @Test func `a video has its description, its page to play and its thumbnail`() throws {
        let article = try article(
            in: atom(
                """
                <title>Knots</title><link href="https://v.test/watch?v=1"/>
                <m:group xmlns:m="http://search.yahoo.com/mrss/">
                <m:content url="https://v.test/v/1" type="application/x-shockwave-flash"/>
                <m:thumbnail url="https://v.test/1.jpg"/><m:description>One\n\nTwo</m:description></m:group>
                """))
        #expect(article.body == "One\n\nTwo")
        #expect(article.format == .text)
        #expect(article.enclosures.map(\.url) == ["https://v.test/watch?v=1", "https://v.test/1.jpg"])
        #expect(!article.isSummary)
    }
}
