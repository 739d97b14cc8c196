import PosternKit
import PosternKitTesting
import PosternModel
import PosternTestApp
import Testing

@MainActor
struct ReaderTests {
    private let longBody = (1...40).map { "line \($0)" }.joined(separator: "\n")

    /// Opens the first post, with eight rows for its text.
    private func read(_ posts: PostContent...) async throws -> Driver {
        let driver = try await TestApp.with(posts: posts).start(columns: 80, rows: 12)
        await driver.type(.enter)
        return driver
    }

    @Test func `Space and b page, Ctrl-D and Ctrl-U go half as far, and the title stays in view`() async throws {
        let driver = try await read(post("Rye", body: longBody))
        await driver.type(.space)
        #expect(driver.lines[2] == "  line 6")
        #expect(driver.lines[0].hasPrefix(" Rye"))
        #expect(driver.lines[11].hasSuffix("%"))
        await driver.type(.control("d"))
        #expect(driver.lines[2] == "  line 10")
        await driver.type(.control("u"), "b")
        #expect(driver.lines[2] == "  Rye")
    }

    @Test func `Space at the end goes to the next unread, until there is none`() async throws {
        let driver = try await read(post("Rye", body: longBody), post("Soup") { $0.isUnread = false }, post("Jam"))
        await driver.type("G")
        #expect(driver.screen.contains("next unread"))
        await driver.type(.space)
        #expect(driver.lines[2] == "  Jam")
        await driver.type(.space)
        #expect(driver.screen.contains("No more unread posts here."))
        await driver.type(.escape)
        #expect(driver.selectedLine.contains("Jam"))
    }

    @Test(arguments: ["", "/Post"])
    func `N in the list finds an unread post far below, and goes round to the top`(search: String) async throws {
        let posts = (1...100).map { number in post("Post \(number).") { $0.isUnread = number == 3 || number == 90 } }
        let driver = try await TestApp.with(posts: posts).start()
        if !search.isEmpty { await driver.type("\(search)", .enter) }
        var visited: [Bool] = []
        for _ in 1...3 {
            await driver.type("N")
            #expect(driver.selectedLine.contains("●"))
            visited.append(driver.selectedLine.contains("Post 90."))
        }
        #expect(visited[0] != visited[1])
        #expect(visited[0] == visited[2])
    }

    @Test func `braces jump from heading to heading`() async throws {
        let body = "<h2>One</h2><pre>\(longBody)</pre><h3>Two</h3><pre>\(longBody)</pre>"
        let driver = try await read(post("Rye", body: body) { $0.format = .html })
        await driver.type("}}")
        #expect(driver.lines[2] == "  ### Two")
        await driver.type("{")
        #expect(driver.lines[2] == "  ## One")
    }

    @Test(arguments: [("12", "https://a.test/12"), ("7", "https://a.test/7"), ("13", "There is no link 13.")])
    func `a typed number opens that link`(keys: String, status: String) async throws {
        let driver = try await read(post("Rye", body: (1...12).map { "https://a.test/\($0)" }.joined(separator: " ")))
        await driver.type("\(keys)")
        #expect(driver.lines[11].contains(status))
    }

    @Test func `a digit that could start a longer number waits for Enter`() async throws {
        let driver = try await read(post("Rye", body: (1...12).map { "https://a.test/\($0)" }.joined(separator: " ")))
        #expect(driver.terminal.frame.link(at: Point(x: 2, y: 4)) == "https://a.test/1")
        await driver.type("1")
        #expect(!driver.screen.contains("Opening"))
        await driver.type(.enter)
        #expect(driver.lines[11].contains("Opening https://a.test/1"))
    }

    @Test(arguments: [("creme", Array(8...12)), ("CAFÉ", Array(14...17)), ("strasse", Array(19...24))])
    func `finding ignores accents, and marks the letters as they were written`(query: String, columns: [Int])
        async throws
    {
        let driver = try await read(post("Rye", body: "Éclat crème cafe\u{301} Straße x"))
        await driver.type("/\(query)", .enter)
        #expect(driver.screen.contains("1 of 1 match"))
        #expect((0..<30).filter { driver.style(x: $0, y: 4)?.attributes.contains(.reverse) == true } == columns)
    }
}
