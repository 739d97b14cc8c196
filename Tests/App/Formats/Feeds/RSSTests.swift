import PosternFeeds
import PosternModel
import Testing

struct RSSTests {
    @Test func `an item gives all its fields`() throws {
        let feed = try read(
            rss(
                """
                <title>Bread</title><link>/2024/bread#top</link><guid isPermaLink="false">p1</guid>
                <author>ann@a.test (Ann Lee)</author><pubDate>Tue, 02 Jul 2024 06:00:00 EDT</pubDate>
                <category>Food</category><category>Food</category><category>Home &amp;amp; garden</category>
                <description>&lt;p&gt;Slow.&lt;/p&gt;</description>
                """))
        #expect(feed.title == "Blog")
        #expect(feed.link == "https://a.test/blog/")
        let article = try #require(feed.articles.first)
        #expect(article.title == "Bread")
        #expect(article.link == "https://a.test/2024/bread#top")
        #expect(article.guid == "p1")
        #expect(article.author == "Ann Lee")
        #expect(article.date?.iso == "2024-07-02T10:00:00Z")
        #expect(article.tags == ["Food", "Home & garden"])
        #expect(article.body == "<p>Slow.</p>")
    }

    @Test(arguments: ["http://purl.org/rss/1.0/", "http://my.netscape.com/rdf/simple/0.9/"])
    func `the items of RDF stand beside the channel`(namespace: String) throws {
        let feed = try read(
            """
            <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="\(namespace)"
                xmlns:d="http://purl.org/dc/elements/1.1/">
            <channel><title>Papers</title></channel>
            <item rdf:about="urn:1"><title>One</title><d:date>2024-07-02</d:date><d:creator>Bo</d:creator></item>
            </rdf:RDF>
            """)
        #expect(feed.title == "Papers")
        #expect(feed.articles.map(\.id) == ["urn:1"])
        #expect(feed.articles.first?.author == "Bo")
        #expect(feed.articles.first?.date?.iso == "2024-07-02T00:00:00Z")
    }

    @Test(arguments: ["content", "c"], [true, false])
    func `the long text wins in either order and under any prefix`(prefix: String, isFirst: Bool) throws {
        let namespace = "http://purl.org/rss/1.0/modules/content/"
        let long = "<\(prefix):encoded xmlns:\(prefix)=\"\(namespace)\">The whole text</\(prefix):encoded>"
        let short = "<description>Short</description>"
        let article = try article(in: rss("<title>T</title><link>/1</link>" + (isFirst ? long + short : short + long)))
        #expect(article.body == "The whole text")
        #expect(!article.isSummary)
    }

    @Test func `a description that is longer than the content wins`() throws {
        let item = "<content:encoded>Teaser</content:encoded><description>The whole text</description>"
        #expect(try article(in: rss(item)).body == "The whole text")
    }

    @Test(arguments: [
        ("Two lines of a teaser.", true), (String(repeating: "word ", count: 250) + "[&#8230;]", true),
        (String(repeating: "word ", count: 250) + "end.", false), ("", true),
    ])
    func `a description is a summary if it is short or breaks off`(text: String, isSummary: Bool) throws {
        let item = "<title>T</title><link>/1</link><description>\(text)</description>"
        #expect(try article(in: rss(item)).isSummary == isSummary)
    }

    @Test func `a short description among whole texts is no summary`() throws {
        let items = ["Short.", String(repeating: "word ", count: 250)].map {
            "<title>T</title><link>/1</link><description>\($0)</description>"
        }
        #expect(try read(rss(items[0], items[1])).articles.map(\.isSummary) == [false, false])
    }

    @Test(arguments: [
        ("Use &lt;col&gt;", "Use <col>"), ("&lt;em&gt;A&lt;/em&gt; &amp;amp; B", "A & B"),
        ("<![CDATA[It&#8217;s a <div>]]>", "It’s a <div>"), ("A <em>big</em> day", "A big day"),
        ("\n  Two\n\tlines ", "Two lines"), ("Q&amp;A; more", "Q&A; more"),
    ])
    func `a title is plain text`(source: String, title: String) throws {
        #expect(try article(in: rss("<title>\(source)</title>")).title == title)
    }

    @Test func `a missing title is made from the first words`() throws {
        let text =
            "<img src='a.png' alt='A'><p>Short and <b>sweet</b>.</p><p>\(String(repeating: "again ", count: 30))</p>"
        let article = try article(in: rss("<description><![CDATA[\(text)]]></description>"))
        #expect(article.title == "Short and sweet." + String(repeating: " again", count: 10) + "…")
    }

    @Test func `elements of other vocabularies are not taken for the item's own`() throws {
        let item = "<x:title xmlns:x='urn:x'>No</x:title><variant><title>No</title></variant><title>Yes</title>"
        #expect(try article(in: rss(item)).title == "Yes")
    }

    @Test(arguments: [
        ("<guid>https://a.test/1</guid>", "https://a.test/1"), ("<guid>17</guid>", nil),
        ("<guid isPermaLink='false'>https://a.test/?p=1</guid>", nil), ("<link>javascript:go()</link>", nil),
        ("<link>file:///notes.txt</link>", nil), ("<link>//b.test/a b</link>", "https://b.test/a%20b"),
    ])
    func `a link is a web address or nothing`(item: String, link: String?) throws {
        #expect(try article(in: rss(item)).link == link)
    }

    @Test func `addresses in a body start from the item's link, or else from the feed`() throws {
        let body =
            "<description><![CDATA[<a href=\"b?x=1&amp;y=2#c\">b</a><img src=i.png><a href='#n'>1</a>]]></description>"
        let articles = try read(rss("<link>https://a.test/2024/a/</link>" + body, body)).articles
        let expected = ["2024/a", "blog"].map {
            "<a href=\"https://a.test/\($0)/b?x=1&amp;y=2#c\">b</a><img src=https://a.test/\($0)/i.png><a href='#n'>1</a>"
        }
        #expect(articles.map(\.body) == expected)
    }

    @Test(arguments: [
        ("https://b.test:8080/x/y?q=/1#/2", "i.png", "https://b.test:8080/x/i.png"),
        ("https://b.test/x/y", "/i%20j.png", "https://b.test/i%20j.png"),
        ("https://b.test", "i.png", "https://b.test/i.png"),
        ("https://b.test/x/y/", "../i.png", "https://b.test/x/i.png"),
        ("https://b.test/x/", "//c.test/é", "https://c.test/%C3%A9"),
    ])
    func `a relative source is resolved as a browser does it`(link: String, source: String, address: String) throws {
        let item = "<link>\(link)</link><description>&lt;img src='\(source)'&gt;</description>"
        #expect(try article(in: rss(item)).body == "<img src='\(address)'>")
    }

    @Test func `what a feed says once is not copied without bound`() throws {
        let long = String(repeating: "a", count: 5000)
        let links = String(repeating: "&lt;a href=b&gt;", count: 1000)
        let article = try article(
            in: """
                <rss xml:base="/\(long)/"><channel><dc:creator>\(long)</dc:creator>
                <item><link>\(long.prefix(900))/</link><description>\(links)</description></item></channel></rss>
                """)
        #expect(article.author?.count == 201)
        #expect(article.link == "https://a.test/blog/\(long.prefix(900))/")
        #expect(article.body.utf8.count < 100_000)
    }

    @Test func `a sound file and a picture are both kept, with full addresses`() throws {
        let item = #"<enclosure url="/c.jpg" type="image/jpeg"/><enclosure url="e.mp3" length="1,024"/>"#
        #expect(
            try article(in: rss(item)).enclosures == [
                Enclosure(url: "https://a.test/blog/e.mp3"), Enclosure(url: "https://a.test/c.jpg", type: "image/jpeg"),
            ])
    }

    @Test func `an episode takes what it lacks from iTunes`() throws {
        let article = try article(
            in: rss(
                """
                <itunes:title>Tides</itunes:title><itunes:author>Bo</itunes:author><link>/1</link>
                <itunes:summary>Notes</itunes:summary><itunes:image href="c.jpg"/>
                <enclosure url="e.mp3" type="audio/mpeg"/><media:content url="e.mp3"/>
                """))
        #expect(article.title == "Tides")
        #expect(article.author == "Bo")
        #expect(article.body == "Notes")
        #expect(article.enclosures.map(\.type) == ["audio/mpeg", "image/*"])
        #expect(!article.isSummary)
    }

    @Test func `portraits and pictures that the text shows are no enclosures`() throws {
        let item = """
            <description>&lt;img src="https://a.test/p.jpg?w=600"&gt;</description>
            <media:content url="https://0.gravatar.com/avatar/1" medium="image"/>
            <media:content url="https://a.test/p.jpg?w=150" medium="image"/><media:content url="/q.jpg" medium="image"/>
            """
        #expect(try article(in: rss(item)).enclosures.map(\.url) == ["https://a.test/q.jpg"])
    }
}
