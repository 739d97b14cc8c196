import PosternFeeds
import Testing

struct DamagedFeedTests {
    private let body: String = "<description>&lt;p&gt;hi &amp;amp; bye&lt;/p&gt;</description>"

    @Test(arguments: [
        "\n<?xml version=\"1.0\"?>", "\u{FEFF}<?xml version=\"1.0\" encoding=\"utf-16\"?>", "<!-- a -- b -->",
        #"<!DOCTYPE rss PUBLIC "-//Netscape//DTD RSS 0.91//EN" "rss-0.91.dtd">"#,
        "<br /><b>Warning</b>: line 3<br />\n<?xml version=\"1.0\"?>",
    ])
    func `what stands before and after the root is passed over`(start: String) throws {
        #expect(try article(in: start + rss(body) + "<script>a<b</script>").body == "<p>hi &amp; bye</p>")
    }

    @Test(arguments: [
        ("D&D&nbsp;x", "D&D\u{A0}x"), ("a\u{1}b\u{FFFF}c&#27;d", "abcd"), ("1 < 2 ]]> 0", "1 < 2 ]]> 0"),
        ("It&#146;s &#xD83D;&#xDE00;", "It’s 😀"), ("&check; &nope;", "✓ &nope;"), ("An <open> tag", "An <open> tag"),
    ])
    func `a fault in a title leaves all other text intact`(source: String, title: String) throws {
        let article = try article(in: rss("<title>\(source)</title>" + body))
        #expect(article.title == title)
        #expect(article.body == "<p>hi &amp; bye</p>")
    }

    @Test func `bare HTML in a description is its text`() throws {
        #expect(try article(in: rss("<description><p>a &lt; b<br>c</description>")).body == "<p>a &lt; b<br>c")
    }

    @Test func `a bare ampersand in an address is kept`() throws {
        let article = try article(in: rss("<link>/?a=1&copy=2</link><enclosure url='/e?a=1&b=2&amp;c=3'/>"))
        #expect(article.link == "https://a.test/?a=1&copy=2")
        #expect(article.enclosures.first?.url == "https://a.test/e?a=1&b=2&c=3")
    }

    @Test(
        arguments: [
            ("windows-1251", nil, [0xC4, 0xE0], "Да"), ("windows-1251", "utf-8", [0xC4, 0xE0], "Да"),
            ("windows-1251", "ISO-8859-1", [0xC4, 0xE0], "Да"), ("koi8-r", "windows-1251", [0xC4, 0xE0], "Да"),
            ("utf-8", "ISO-8859-1", [0xC3, 0xA9], "é"), ("iso-8859-1", nil, [0x92, 0xE9], "’é"),
            ("utf-8", nil, [0xC3, 0xA9, 0xE9], "éé"), ("gb2312", nil, [0xD6, 0xD0, 0xFF], "中\u{FFFD}"),
            ("no-such", nil, [0xC3, 0xA9], "é"),
        ] as [(String, String?, [UInt8], String)])
    func `text is decoded as the feed and its server say`(
        declared: String, charset: String?, bytes: [UInt8], title: String
    ) throws {
        let start = "<?xml version='1.0' encoding='\(declared)'?><rss><channel><title>"
        #expect(try read(Array(start.utf8) + bytes + "</title></channel></rss>".utf8, charset: charset).title == title)
    }

    @Test func `UTF-16 is known by its mark`() throws {
        let bytes = ("\u{FEFF}" + rss("<title>Да</title>")).utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
        #expect(try read(bytes).articles.first?.title == "Да")
    }

    @Test(arguments: [
        rss("<title a='b'>A &amp; B</title><!-- c --><description><![CDATA[<p>d</p>]]></description>"),
        #"{"version": "https://jsonfeed.org/version/1", "items": [{"id": 1, "title": "a\u00e9}"}, {"x": true}]}"#,
    ])
    func `a feed that is cut anywhere is refused as cut short`(feed: String) {
        for length in 4..<feed.utf8.count {
            #expect(throws: FeedError.cutShort, "\(length)") { try read(Array(feed.utf8.prefix(length))) }
        }
    }

    @Test(arguments: [
        (" \n", FeedError.empty), ("<!DOCTYPE html><html><body><p>Hello", .notAFeed), ("Not found", .notAFeed),
        ("<opml><body/></opml>", .notAFeed), (#"{"name": "API"}"#, .notAFeed), ("[]", .notAFeed),
        (#"{"rss": {"version": "2.0"}}"#, .rssInJSON), ("{\n\"a\": nope}", .malformed(line: 2)),
        ("\n<!--\n-->\n<rss><channel>\n<item></channel>\n\n</rss>", .malformed(line: 5)),
    ])
    func `what cannot be read says why`(text: String, error: FeedError) {
        #expect(throws: error) { try read(text) }
    }

    @Test func `a feed without items is no error`() throws {
        #expect(try read(rss()).articles.isEmpty)
    }

    @Test func `only an entity that the feed spells out is expanded, and only as text`() throws {
        let type = #"<!DOCTYPE rss [<!ENTITY me "Ann &amp; <Bo>"><!ENTITY far SYSTEM "file://\#(#filePath)">]>"#
        #expect(try article(in: type + rss("<title>&me; &far;</title>")).title == "Ann & <Bo> &far;")
    }

    @Test func `entities that multiply are refused`() {
        let levels = (1...9).map { "<!ENTITY e\($0) '\(String(repeating: "&e\($0 - 1);", count: 10))'>" }.joined()
        let nested = "<!DOCTYPE rss [<!ENTITY e0 'ha'>\(levels)]>" + rss("<title>&e9;</title>")
        #expect(throws: FeedError.entitiesTooLarge) { try read(nested) }
        let long = "<!DOCTYPE rss [<!ENTITY e '\(String(repeating: "a", count: 50_000))'>]>"
        #expect(throws: FeedError.entitiesTooLarge) { try read(long + rss(String(repeating: "&e;", count: 1000))) }
    }

    @Test func `each limit refuses by name`() {
        #expect(throws: FeedError.tooLarge) { try read([UInt8](repeating: 0x20, count: FeedError.sizeLimit + 1)) }
        let items = String(repeating: "<item/>", count: FeedError.itemLimit + 1)
        #expect(throws: FeedError.tooManyItems) { try read("<rss><channel>\(items)</channel></rss>") }
        #expect(throws: FeedError.tooDeep) { try read(rss(String(repeating: "<a>", count: FeedError.depthLimit))) }
        #expect(throws: FeedError.tooDeep) { try read(String(repeating: #"{"a":"#, count: FeedError.depthLimit + 1)) }
    }

    @Test func `feeds can be read on several threads at once`() async throws {
        let feed = rss("<title>&lt;b&gt;A&lt;/b&gt; &#146;</title>" + body)
        let documents = try await withThrowingTaskGroup { group in
            for _ in 0..<200 { group.addTask { try read(feed) } }
            return try await group.reduce(into: Set<FeedDocument>()) { $0.insert($1) }
        }
        #expect(try documents == [read(feed)])
    }
}
