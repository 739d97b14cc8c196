import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternTestApp
import PosternTestSupport
import PosternViewModels
import Testing

@MainActor
struct LoginStories {
    private func login(to app: TestApp) async throws -> Story<LoginViewModel> {
        try await Story(app, make: LoginViewModel.init)
    }

    @Test func `the fields are bound both ways`() async throws {
        let story = try await login(to: TestApp())
        story.viewModel.set("user", to: "sam")
        #expect(story.user.value == "sam")
        story.server.value = "blog.example"
        #expect(story.values.text("server") == "blog.example")
        #expect(story.staysLoggedIn.value)
        story.staysLoggedIn.value = false
        #expect(!story.values.isOn("stay"))
    }

    @Test func `a wrong password keeps the user name and explains itself, and the right one logs in`() async throws {
        let app = try TestApp()
        let story = try await login(to: app)
        #expect(story.note.contains { $0.plainText.contains("eve.holt@reqres.in") })

        try await story.submit(["user": "eve.holt@reqres.in", "password": "not-the-password"])
        #expect(story.alert?.message == "Wrong user or password.")
        #expect(story.focused == .field("password"))
        #expect(story.user.value == "eve.holt@reqres.in")
        #expect(story.password.value == "")
        #expect(story.routes == [])

        try await story.answer("OK")
        try await story.submit(["password": "cityslicka"])
        #expect(story.routes == app.state.loggedInAccounts.map { .loggedIn($0) })
        #expect(story.routes.count == 1)
        #expect(try app.folder.files(holding: "not-the-password") == [])
    }

    @Test func `the demo is not named once the person has an account`() async throws {
        let note = try await login(to: TestApp.with()).note
        #expect(note.map(\.plainText) == ["Ctrl-N follows a feed, with no account"])
    }

    @Test func `the other buttons carry over what was typed, but never the password`() async throws {
        let story = try await login(to: TestApp())
        story.user.value = "zoe@example.org"
        story.password.value = "secret"
        story.viewModel.onButtonPressed?("Sign up")
        story.viewModel.onButtonPressed?("Forgot password")
        guard case .signUp(let values) = story.routes.first else { throw UnexpectedRoute() }
        #expect(story.routes == [.signUp(values), .forgotPassword(values)])
        #expect(values.text("email") == "zoe@example.org")
        #expect(values.all["password"] == nil)
    }

    @Test(
        arguments: [
            ["user": "sam", "password": "x"], ["server": "localhost:1", "guest": true],
            ["user": "sam", "passwordCommand": "true"],
        ] as [[String: FormValue]])
    func `a short password will do, and a guest or a command needs none`(values: [String: FormValue]) async throws {
        let story = try await login(to: TestApp())
        try await story.submit(values)
        #expect(story.problems == [:])
    }

    @Test func `plain http is not used unless the person agrees`() async throws {
        let app = try TestApp()
        let story = try await login(to: app)
        try await story.submit(["server": "http://blog.invalid", "user": "sam", "password": "secret"])
        #expect(story.alert?.title == "This is not private")
        try await story.answer("Cancel")
        #expect(story.alert == nil)
        #expect(story.routes == [])
    }

    @Test func `a guest reads a server with no login`() async throws {
        let server = try RESTServer(.jsonServer0, seed: #"{"posts": []}"#)
        let app = try TestApp()
        try await login(to: app).submit(["server": .text(server.url), "guest": true])
        #expect(app.state.loggedInAccounts.map(\.isGuest) == [true])
    }

    @Test func `a known account takes its password from a command, which gets the terminal, and need not stay`()
        async throws
    {
        let app = try TestApp()
        let server = try await app.connect()
        server.expireTokens()
        let account = app.state.loggedInAccounts[0]
        let story = try await Story(app) { ReloginViewModel(account: account, needs: $0) }
        try await story.submit(["passwordCommand": "echo open sesame", "stay": false])
        #expect(story.routes.count == 1)
        #expect(story.terminal.timesLent == 1)
        #expect(app.visible == [account.id])
        #expect(try TestApp(folder: app.folder).visible == [])
        #expect(try app.folder.files(holding: "open sesame") == [])
    }
}

struct UnexpectedRoute: Error {}
