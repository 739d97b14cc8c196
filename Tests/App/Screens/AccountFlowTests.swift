import PosternKit
import PosternKitTesting
import PosternModel
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct AccountFlowTests {
    private func code(on driver: Driver) throws -> String {
        String(try #require(driver.screen.firstMatch(of: /(\w{5}-){3}\w{5}/)).0)
    }

    private func signUp(_ driver: Driver) async {
        await driver.click(on: "Sign up")
        await driver.type("zoe@example.org", .enter, "Zoë", .enter, "correct horse", .enter, "correct horse", .enter)
    }

    @Test func `signing up shows the recovery code once, and the code resets the password`() async throws {
        let app = try TestApp()
        let driver = await app.start()
        await signUp(driver)
        await driver.wait { driver.screen.contains("Your recovery code") }
        let first = try code(on: driver)
        await driver.type(.enter, .escape)
        #expect(driver.screen.contains(first) && driver.terminal.clipboard == first)
        await driver.type(.right, .enter)
        #expect(driver.stack == ["PostListScreen"] && !driver.screen.contains(first))
        await driver.type("a", "l")
        await driver.wait { driver.stack == ["LoginScreen"] }
        await driver.click(on: "Forgot password")
        await driver.type(
            "ZOE@example.org", .enter, "\(first)", .enter, "battery staple", .enter, "battery staple", .enter)
        await driver.wait { driver.screen.contains("Your recovery code") }
        #expect(try driver.stack == ["PostListScreen"] && code(on: driver) != first)
        for secret in [first, "correct horse", "battery staple"] {
            #expect(try app.folder.files(holding: secret) == [])
        }
    }

    @Test func `a REST server signs people up, and is not said to have sent mail`() async throws {
        let server = try RESTServer(.jsonServerAuth(guarded: []), seed: #"{"users": [], "posts": []}"#)
        let app = try TestApp()
        let driver = await app.start()
        await driver.type(.backTab, "\(server.http.host)")
        await driver.click(on: "Forgot password")
        await driver.type("zoe@example.org", .control("s"))
        #expect(driver.words.contains("no mail was sent"))
        await driver.type(.enter, .escape)
        await signUp(driver)
        await driver.wait { driver.words.contains("which only you can read") }
        #expect(server.rows(of: "users").count == 1 && driver.stack == ["PostListScreen"])
        #expect(try app.folder.files(holding: "correct horse") == [])
    }

    @Test func `plain http beyond this computer is asked about before anything is sent`() async throws {
        let driver = try await TestApp().start()
        await driver.type(.backTab, "http://blog.invalid", .tab, "sam", .tab, "secret", .enter)
        #expect(driver.words.contains("is plain http"))
        await driver.type(.escape)
        #expect(driver.stack == ["LoginScreen"] && !driver.screen.contains("Could not"))
    }

    @Test func `an expired token leaves the items, and syncing asks for the password and comes back`() async throws {
        let app = try TestApp()
        let server = try await app.connect(posts: #"[{"id": 1, "title": "One"}, {"id": 2, "title": "Two"}]"#)
        server.expireTokens()
        let driver = await app.start()
        await driver.type(.down)
        #expect(driver.lines[0].contains("needs a password") && driver.stack == ["PostListScreen"])
        await driver.type("r")
        #expect(driver.stack == ["PostListScreen", "ReloginScreen"])
        await driver.type("open sesame", .enter)
        await driver.wait { driver.screen.contains("Logged in") }
        await driver.type(.enter)
        await app.finishSyncing(driver)
        #expect(driver.selectedLine.contains("Two") && driver.lines[0].contains("synced"))
        #expect(try app.folder.files(holding: "open sesame") == [])
    }

    @Test func `an invalid sign-up shows its problems in an alert, and each beside its field until it is mended`()
        async throws
    {
        let driver = try await TestApp().start()
        await driver.click(on: "Sign up")
        await driver.type("zoe", .control("s"))
        #expect(driver.screen.contains("Could not sign up") && driver.screen.contains("• User is required"))
        await driver.type(.enter)
        #expect(driver.lines.count { $0.contains("✗") } == 3)
        await driver.type("@example.org")
        #expect(driver.lines.count { $0.contains("✗") } == 2)
    }

    @Test func `a login that does not stay is gone at the next start`() async throws {
        let app = try TestApp()
        let driver = await app.start()
        await driver.type("eve.holt@reqres.in", .tab, "cityslicka", .tab, .space, .control("s"))
        #expect(driver.stack == ["PostListScreen"])
        #expect(try await TestApp(folder: app.folder).start().stack == ["LoginScreen"])
    }

    @Test func `a password command and a header can be given under Advanced`() async throws {
        let app = try await TestApp.with()
        let server = try await TestApp().connect()
        let driver = await app.start()
        await driver.type("a", "n", .backTab, "\(server.url)", .tab, "sam@example.org")
        await driver.click(on: "Advanced")
        await driver.type(.key(.tab, times: 4), "X-Key: 7", .tab, .tab, "echo open' 'sesame", .enter)
        await driver.wait { driver.screen.contains("Logged in") }
        await app.finishSyncing(driver)
        #expect(app.state.loggedInAccounts.last?.connection?.headers.map(\.value) == ["7"])
        #expect(try app.folder.files(holding: "open sesame") == [])
    }

    @Test func `a guest needs only a server`() async throws {
        let server = try RESTServer(.jsonServer0, seed: #"{"posts": [{"id": 1, "title": "For anyone"}]}"#)
        let driver = try await TestApp().start()
        await driver.type(.backTab, "\(server.http.host)")
        await driver.click(on: "Advanced")
        await driver.type(.tab, .space, .control("s"))
        await driver.wait { driver.screen.contains("For anyone") }
        #expect(driver.lines[0].contains("guest@") && driver.stack == ["PostListScreen"])
        withExtendedLifetime(server) {}
    }

    @Test func `a login URL, a CA file and the plain file can be chosen under Advanced`() async throws {
        let server = try RESTServer(.jsonServer0, seed: #"{"posts": []}"#)
        server.intercept { $0.path == "/session" ? .json(#"{"token": "abc"}"#) : nil }
        let app = try TestApp()
        let authority = try app.folder.write("authority.pem", [])
        let driver = await app.start()
        await driver.type(.backTab, "\(server.http.host)", .tab, "sam", .tab, "open sesame")
        await driver.click(on: "Advanced")
        await driver.type(.key(.tab, times: 3), "\(server.url)/session", .tab, .tab, "\(authority)", .tab, .tab, .space)
        #expect(driver.screen.contains("[✓] With no keyring"))
        await driver.type(.control("s"))
        await driver.wait { driver.stack == ["PostListScreen"] }
        #expect(app.state.loggedInAccounts[0].connection?.caFile == authority)
        #expect(server.requests.filter { $0.text.contains("open sesame") }.map(\.path) == ["/session"])
    }
}
