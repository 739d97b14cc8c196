import PosternHTTP
import PosternKit
import PosternKitTesting
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct LoginTests {
    @Test func `the demo account replaces the login screen with its tour`() async throws {
        let app = try TestApp()
        let driver = await app.start()
        #expect(driver.screen.contains("eve.holt@reqres.in with cityslicka"))
        await driver.type("eve.holt@reqres.in", .tab, "cityslicka", .enter)
        #expect(driver.stack == ["PostListScreen"])
        #expect(driver.selectedLine.contains("Welcome to Postern"))
    }

    @Test func `the demo is not offered once another account exists`() async throws {
        let app = try await TestApp.with()
        let driver = await app.start()
        try await app.write { [id = app.account] in try $0.accounts.logOut(id) }
        await driver.settle()
        #expect(driver.stack == ["LoginScreen"])
        #expect(!driver.screen.contains("cityslicka"))
    }

    @Test func `a wrong password explains itself and keeps all but the password`() async throws {
        let app = try TestApp()
        let driver = await app.start()
        await driver.type("eve.holt@reqres.in", .tab, "not-the-password", .enter)
        #expect(driver.screen.contains("Wrong user or password"))
        await driver.type(.enter)
        #expect(driver.stack == ["LoginScreen"] && !driver.screen.contains("•"))
        await driver.type("cityslicka", .enter)
        #expect(driver.stack == ["PostListScreen"])
    }

    @Test func `a server that fails is named with the cause`() async throws {
        let stopped = try LoopbackServer { _ in .hang }
        stopped.stop()
        let cases = [
            (stopped, "is unreachable"), (try LoopbackServer { _ in .hang }, "timed out"),
            (try LoopbackServer { _ in .html("<p>Hello</p>") }, "is not a server Postern knows"),
        ]
        for (server, cause) in cases {
            var limits = CurlClient.Limits()
            if cause == "timed out" { limits.overall = .milliseconds(200) }
            let app = try TestApp(limits: limits)
            let driver = await app.start()
            await driver.type(.backTab, "\(server.host)", .tab, "sam", .tab, "secret", .enter)
            #expect(driver.words.contains("\(server.host) \(cause)"))
            await driver.type(.enter)
            #expect(driver.screen.contains(server.host) && driver.screen.contains("sam"))
        }
    }

    @Test func `a site with no API says why, and offers its feed`() async throws {
        let page = #"<html><head><link rel="alternate" type="application/rss+xml" href="/feed"></head></html>"#
        let server = try FeedServer(["/": .html(page), "/feed": .rss(titled: "Rye")])
        let driver = try await TestApp().start()
        await driver.type(.backTab, "\(server.url)", .tab, "sam", .tab, "secret", .enter)
        await driver.wait { driver.words.contains("Sites on WordPress.com") }
        await driver.type(.enter, .enter, .enter)
        await driver.wait { driver.selectedLine.contains("Rye") }
    }

    @Test func `Esc cancels a login that is waiting for its server`() async throws {
        let server = try LoopbackServer { _ in .hang }
        let app = try TestApp()
        let driver = await app.start()
        driver.typeWithoutWaiting(.backTab, "\(server.host)", .tab, "sam", .tab, "secret", .enter)
        await server.waitForRequests(1)
        #expect(driver.screen.contains("Logging in…"))
        await driver.type(.enter, .escape)
        #expect(!driver.screen.contains("Logging in…") && !driver.screen.contains("Could not"))
        #expect(driver.stack == ["LoginScreen"] && server.requests.count == 1)
    }

    @Test func `logging in to a server fetches its posts`() async throws {
        let seed = #"""
            {"users": [{"id": 1, "email": "sam@example.org", "password": "secret"}],
             "posts": [{"id": 1, "userId": 1, "title": "From the server", "body": ""}]}
            """#
        let server = try RESTServer(.jsonServerAuth(guarded: ["posts"]), seed: seed)
        let app = try TestApp()
        let driver = await app.start()
        await driver.type(.backTab, "\(server.http.host)", .tab, "sam@example.org", .tab, "secret", .enter)
        await driver.wait { driver.screen.contains("synced 12:00") && driver.screen.contains("keyring") }
        await driver.type(.enter)
        await app.finishSyncing(driver)
        #expect(driver.selectedLine.contains("From the server"))

        server.http.stop()
        await driver.type("r")
        #expect(driver.words.contains("is unreachable") && driver.lines[0].contains("offline"))
    }
}
