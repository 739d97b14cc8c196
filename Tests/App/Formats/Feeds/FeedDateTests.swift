import PosternFeeds
import PosternModel
import Testing

struct FeedDateTests {
    @Test(arguments: [
        "Tue, 02 Jul 2024 06:00:00 EDT", "Tue, Jul 2 2024 10:00:00 +0000", "2 Jul 24 12:00 +02:00",
        "Tuesday, 02-Jul-24 10:00:00 GMT", "Tue Jul  2 03:00:00 PDT 2024", "Tue, 02 Jul 2024 10:00:00 Z",
        "Tue Jul 02 2024 12:00:00 GMT+0200 (Central European Summer Time)", "July 2nd, 2024 at 10:00 AM",
        "Jul 2, 2024 3:30\u{202F}PM IST", "mar, 02 lug 2024 12:00:00 CEST", "mar., 02 juil. 2024 12:00:00 +0200",
        "Вт, 02 июл 2024 13:00:00 +0300", "2024-07-02T10:00:00.123456Z", "2024-07-02T15:30+05:30",
        "2024-07-02 12:00:00 +0200 CEST", "2024-07-02T05:00:00-05", "2024/7/2 10:00:00", "02.07.2024 10:00",
        "20240702T100000Z", "1719914400", "Tue, 02 Jul 2024 12:00:00 GMT+2", "2024年7月2日 10:00",
    ])
    func `one moment is read in every spelling`(text: String) throws {
        #expect(try article(in: rss("<pubDate>\(text)</pubDate>")).date?.iso == "2024-07-02T10:00:00Z")
    }

    @Test(arguments: [
        ("Tue, Jul 2 2024 04:45:26 +0000", "2024-07-02T04:45:26Z"), ("2024-07", "2024-07-01T00:00:00Z"),
        ("7/25/2024 12:05 AM", "2024-07-25T00:05:00Z"), ("25/7/2024", "2024-07-25T00:00:00Z"),
        ("Thu, 11 Apr 2024 24:30:00 GMT", "2024-04-11T00:30:00Z"), ("1 Jan 99 00:00 UT", "1999-01-01T00:00:00Z"),
    ])
    func `other dates are read`(text: String, moment: String) throws {
        #expect(try article(in: rss("<pubDate>\(text)</pubDate>")).date?.iso == moment)
    }

    @Test(arguments: [
        "", "yesterday", "01/02/2024", "30 Feb 2024", "Mon, 01 Jan 0001 00:00:00 +0000", "1970-01-01T00:00:00Z",
        "2024-07-02T99:00", "99999999999999999999999",
    ])
    func `what is no date, or could be two, gives none`(text: String) throws {
        #expect(try article(in: rss("<pubDate>\(text)</pubDate>")).date == nil)
    }

    @Test func `items keep the feed's order, with a date or without`() throws {
        let feed = rss("<title>B</title>", "<title>C</title><pubDate>2024-07-02</pubDate>", "<title>A</title>")
        #expect(try read(feed).articles.map(\.title) == ["B", "C", "A"])
    }
}
