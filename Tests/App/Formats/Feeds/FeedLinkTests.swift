import PosternFeeds
import PosternModel
import Testing

struct FeedLinkTests {
    private func links(in page: String) throws -> [FeedLink] {
        FeedLinks.find(inPage: Array(page.utf8), at: try feedAddress(), charset: nil)
    }

    @Test func `JSON that is no feed is passed over`() throws {
        let page = """
            <!doctype html><html><head><link rel=alternate type=application/json href=/api/pages/2>
            <link rel=alternate type=application/rss+xml href=i.xml></head><body><a href="/other.rss">RSS</a>
            """
        #expect(try links(in: page).map(\.url.description) == ["https://a.test/blog/i.xml"])
    }

    @Test func `declared feeds come once each, in order, from the page's base`() throws {
        let links = try links(
            in: """
                <head><base href="https://b.test/x/"><script>s = '<link rel="alternate" href="no.rss">'</script>
                <LINK REL="Alternate home" TYPE="application/atom+xml; charset=utf-8" TITLE="A &raquo; B" HREF="a?b&amp;c">
                <link rel="alternate" type="application/feed+json" href="/f.json" />
                <link rel="alternate" type="application/rss+xml" href="/f.json">
                <link rel="alternate" type="application/rss+xml" href="file:///f.xml">
                <link rel="alternate" hreflang="de" href="/de/">
                <link rel="alternate" type="text/xml+oembed" href="/embed">
                <link rel="alternate" type="application/json" href="/wp-json/wp/v2/feed"></head>
                """)
        #expect(links.map(\.url.description) == ["https://b.test/x/a?b&c", "https://b.test/f.json"])
        #expect(links.map(\.title) == ["A » B", nil])
    }

    @Test func `a page that declares none gives the links that look like feeds`() throws {
        let page = """
            <a href="/feedback">Write</a><a href="/feed/">Posts</a><a href="/sitemap.xml">Map</a>
            <a href="index.xml">All</a><a href="/s"> RSS </a><a href="/feed.html">About feeds</a>
            """
        #expect(try links(in: page).map(\.url.path) == ["/feed/", "/blog/index.xml", "/s"])
    }

    @Test func `a page is decoded as it says`() throws {
        let start = "<meta charset=windows-1251><link rel=alternate href=a.rss title="
        let links = FeedLinks.find(inPage: Array(start.utf8) + [0xC4, 0xE0, 0x3E], at: try feedAddress(), charset: nil)
        #expect(links.map(\.title) == ["Да"])
    }
}
