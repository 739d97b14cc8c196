import PosternKit
import PosternKitTesting
import PosternModel
import PosternServices
import PosternTestApp
import Testing

@MainActor
struct FirstMinutesTests {
    /// Takes the tour, signs up as `zoe` with no e-mail address, and goes back to the list.
    private func tourThenSignUp(_ app: TestApp) async -> Driver {
        let driver = await app.start()
        await driver.type(.control("t"))
        await driver.wait { driver.stack == ["PostListScreen"] }
        await driver.type("a", "n")
        await driver.click(on: "Sign up")
        await driver.type(.enter, "zoe", .enter, "correct horse", .enter, "correct horse", .enter)
        await driver.wait { driver.screen.contains("Your recovery code") }
        await driver.type(.right, .enter, .escape)
        return driver
    }

    private func logInToTasks(_ app: TestApp) async throws {
        try await app.write { transaction in
            let id = try transaction.accounts.add(kind: .caldav, user: "sam", name: "cloud").id
            try transaction.accounts.logIn(id, stays: true)
            try transaction.accounts.change(id) {
                $0.capabilities = Capabilities([.todo: Capabilities.Support(fields: [.title], isWritable: true)])
            }
        }
    }

    @Test func `a first login to a server that holds only to-dos leads to them`() async throws {
        let app = try TestApp()
        let driver = await app.start()
        try await logInToTasks(app)
        await driver.wait { driver.stack != ["LoginScreen"] }
        #expect(driver.stack == ["TodoListScreen"])
    }

    @Test func `posts come first if another account holds them`() async throws {
        let app = try TestApp()
        try await logInToTasks(app)
        _ = try await app.addBlog()
        #expect(await app.start().stack == ["PostListScreen"])
    }

    @Test func `the tab that was left comes first, whatever the accounts hold`() async throws {
        let app = try TestApp()
        try await logInToTasks(app)
        app.services.places.navigation.state.front = .post
        #expect(await app.start().stack == ["PostListScreen"])
    }

    @Test func `one key takes the tour`() async throws {
        let driver = try await TestApp().start()
        #expect(driver.screen.contains("Ctrl-T takes the tour"))
        await driver.type(.control("t"))
        await driver.wait { driver.stack == ["PostListScreen"] }
        #expect(driver.selectedLine.contains("Welcome to Postern"))
    }

    @Test func `after the tour and a sign-up a to-do goes into the person's own account`() async throws {
        let app = try TestApp()
        let driver = await tourThenSignUp(app)
        #expect(driver.screen.contains("Put the tour away?"))
        await driver.type(.escape, "2")
        #expect(!driver.screen.contains("Put the tour away?"))
        await driver.type("n", "Buy rye", .enter)
        let zoe = try app.state.requireAccount(named: "zoe")
        #expect(try app.todos().filter { $0.account == zoe.id }.map(\.title) == ["Buy rye"])
        #expect(zoe.email == nil)

        app.services.workspace.narrow(to: try app.state.requireAccount(named: DemoAccount.user).id)
        #expect(try app.state.destination(for: .post) == zoe)
    }

    @Test func `putting the tour away hides it, and it can be taken again`() async throws {
        let app = try TestApp()
        let driver = await tourThenSignUp(app)
        await driver.type(.enter)
        #expect(app.state.loggedInAccounts.map(\.name) == ["zoe"])
        await driver.type("a", "n", .control("t"))
        await driver.wait { app.state.counts.posts == 21 }
    }

    @Test func `someone who takes the tour later is not asked to put it away`() async throws {
        let app = try await TestApp.with()
        let driver = await app.start()
        await driver.type("a", "n", .control("t"))
        await driver.wait { driver.stack.last == "AccountsScreen" }
        await driver.type(.escape)
        #expect(driver.selectedLine.contains("Welcome to Postern"))
        #expect(!driver.screen.contains("Put the tour away?"))
    }

    @Test(arguments: [("zoe", nil), ("zoe@example.org", "zoe@example.org")] as [(String, String?)])
    func `an unknown name offers to sign up with it`(name: String, email: String?) async throws {
        let app = try TestApp()
        let driver = await app.start()
        await driver.type("\(name)", .tab, "secret", .enter)
        #expect(!driver.screen.contains("Use as server"))
        await driver.type(.enter)
        #expect(driver.stack == ["LoginScreen", "SignUpScreen"])
        await driver.type("correct horse", .enter, "correct horse", .enter)
        await driver.wait { driver.screen.contains("Your recovery code") }
        #expect(app.state.loggedInAccounts.map(\.user) == [name])
        #expect(app.state.loggedInAccounts.map(\.email) == [email])
    }

    @Test func `a server's address that was typed into User moves to Server`() async throws {
        let server = try await TestApp().connect()
        let app = try TestApp()
        let driver = await app.start()
        await driver.type("\(server.url)", .tab, "open sesame", .enter)
        #expect(driver.screen.contains("Use as server"))
        await driver.type(.enter, "sam@example.org", .enter, .enter)
        await driver.wait { driver.stack == ["PostListScreen"] }
        await app.finishSyncing(driver)
        #expect(app.state.loggedInAccounts.map(\.kind) == [.rest])
        withExtendedLifetime(server) {}
    }
}
