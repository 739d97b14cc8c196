import PosternFeeds
import Testing

struct SubscriptionTests {
    private func list(_ outlines: String) throws -> SubscriptionList {
        try OPML.read(Array("<opml version='1.0'><head><title>Mine</title></head><body>\(outlines)</body></opml>".utf8))
    }

    @Test func `an outline with a type and no address is a folder`() throws {
        let list = try list(#"<outline type="rss" title="T"><outline xmlUrl="https://a.test/f"/></outline>"#)
        #expect(list.subscriptions == [Subscription(url: "https://a.test/f", folder: "T")])
    }

    @Test func `the spellings of other readers are understood`() throws {
        let list = try list(#"<outline text="D&D" xmlurl="feed://a.test/f?a=1&b=2" htmlUrl="" category="/A/B,/C"/>"#)
        #expect(list.subscriptions == [Subscription(url: "http://a.test/f?a=1&b=2", title: "D&D", folder: "A/B")])
    }

    @Test func `what cannot be followed is named, without its password`() throws {
        let list = try list(
            """
            <outline xmlUrl="file:///feed.xml"/><outline xmlUrl="https://ann:secret@a.test/f"/>
            <outline text="Page" type="link" url="https://a.test/"/><outline text="An empty folder"/>
            """)
        #expect(list.subscriptions.isEmpty)
        #expect(
            list.skipped == [
                "Skipped “file:///feed.xml”: it is not an http or https address.",
                "Skipped the feed at a.test: its address holds a login; add it by itself to give the password.",
                "Skipped “Page”: it gives the address of no feed.",
            ])
    }

    @Test func `a list reads back as it was written`() throws {
        let subscriptions = [
            Subscription(url: "https://a.test/1?a&b", title: #"<"A" & 'B'>"#, link: "https://a.test/"),
            Subscription(url: "https://a.test/2", folder: "News"),
            Subscription(
                url: "https://a.test/3", title: "Да", folder: FolderPath.joining(["News", "TV/radio", #"a\"#])),
        ]
        let text = OPML.text(of: subscriptions)
        #expect(try OPML.read(Array(text.utf8)).subscriptions == subscriptions)
        #expect(text.contains(#"<outline text="TV/radio""#))
        #expect(text.ranges(of: #"text="News""#).count == 1)
        #expect(OPML.recognises(text.utf8))
    }

    @Test func `other files are not taken for OPML`() {
        #expect(!OPML.recognises("Export the <opml> file".utf8))
        #expect(throws: FeedError.notOPML) { try OPML.read(Array(rss().utf8)) }
        #expect(throws: FeedError.cutShort) { try OPML.read(Array("<opml><body><outline".utf8)) }
    }

    @Test func `newsboat's tags give the folder and the title`() {
        let text = """
            # Mine\r
            https://a.test/1 ! "~The \\"A\\" blog" "Long reads" other # a remark\r
            \thttps://a.test/2#x
            "query:Unread:unread = \\"yes\\""
            exec:~/bin/feed
            filter:~/bin/mend:https://a.test/3
            file:///feed.xml

            """
        let list = NewsboatURLs.read(text)
        #expect(NewsboatURLs.recognises(text))
        #expect(
            list.subscriptions == [
                Subscription(url: "https://a.test/1", title: #"The "A" blog"#, folder: "Long reads"),
                Subscription(url: "https://a.test/2#x"),
            ])
        #expect(list.skipped.count == 4)
        #expect(list.skipped[1] == "Skipped the exec: entry on line 5: Postern runs no program to make a feed.")
    }

    @Test(arguments: ["", "# Notes\n", "https://a.test/ read this\nBuy milk\n", "https://a.test/\nBuy milk"])
    func `other text is not taken for newsboat's`(text: String) {
        #expect(!NewsboatURLs.recognises(text))
    }
}
