import PosternModel
import PosternPresentation
import PosternServices
import PosternTestApp
import PosternTestSupport
import PosternViewModels
import Testing

@MainActor
struct SignUpStories {
    private let app: TestApp

    init() throws { app = try TestApp() }

    private func signUp() async throws -> Story<SignUpViewModel> {
        try await Story(app) { SignUpViewModel(values: FormValues(["stay": true]), needs: $0) }
    }

    private func forgotPassword() async throws -> Story<ForgotPasswordViewModel> {
        try await Story(app) { ForgotPasswordViewModel(values: FormValues(["stay": true]), needs: $0) }
    }

    private func details(email: String, password: String) -> [String: FormValue] {
        [
            "email": .text(email), "emailOrUser": .text(email), "user": .text(email), "newPassword": .text(password),
            "confirmation": .text(password),
        ]
    }

    private func code(in alert: Alert?) throws -> String {
        String(try #require(alert?.message.firstMatch(of: /(\w{5}-){3}\w{5}/)).0)
    }

    @Test(arguments: ["zoe@example.org", "zoe@localhost"])
    func `a sign-up gives a code, which can be copied and resets the password`(email: String) async throws {
        let signUp = try await signUp()
        try await signUp.submit(details(email: email, password: "correct horse"))
        #expect(signUp.routes == [.loggedIn(app.state.loggedInAccounts[0])])
        let first = try code(in: signUp.beneath.alert)
        signUp.beneath.alertButtonChosen(Alert.Button("Copy"))
        #expect(signUp.terminal.copied == [first])
        #expect(try code(in: signUp.beneath.alert) == first)

        let reset = try await forgotPassword()
        try await reset.submit(details(email: email, password: "battery staple").merging(["code": .text(first)]) { $1 })
        #expect(reset.routes.count == 1)
        #expect(try code(in: reset.beneath.alert) != first)
        _ = try await app.services.accounts.logIn(LoginRequest(user: email), password: "battery staple")
        for secret in [first, "correct horse", "battery staple"] {
            #expect(try app.folder.files(holding: secret) == [])
        }
    }

    @Test func `an invalid sign-up lists every problem and focuses the first`() async throws {
        let story = try await signUp()
        try await story.submit(["email": "zoe", "newPassword": "12345678", "confirmation": "1"])
        #expect(story.alert?.title == "Could not sign up")
        #expect(story.focused == .field("email"))
        #expect(Set(story.problems.keys) == ["email", "user", "newPassword", "confirmation"])
        #expect(story.routes == [])
    }

    @Test func `only a server needs an e-mail address`() async throws {
        let story = try await signUp()
        try await story.submit(
            details(email: "", password: "correct horse").merging(["server": "localhost:1", "user": "zoe"]) { $1 })
        #expect(Array(story.problems.keys) == ["email"])
        story.viewModel.set("server", to: "")
        #expect(story.problems == [:])
    }

    @Test func `a reset needs a code on this computer, and only an address for a server`() async throws {
        let story = try await forgotPassword()
        try await story.submit(["emailOrUser": "sam"])
        #expect(Set(story.problems.keys) == ["code", "newPassword"])
        story.viewModel.set("server", to: "localhost:1")
        #expect(story.problems == [:])
    }

    @Test func `a server signs a person up, and takes their password again`() async throws {
        let server = try RESTServer(.jsonServerAuth(guarded: []), seed: #"{"users": [], "posts": []}"#)
        let values = details(email: "zoe@example.org", password: "correct horse")
        try await signUp().submit(values.merging(["server": .text(server.url)]) { $1 })
        let account = try #require(app.state.loggedInAccounts.first)

        server.expireTokens()
        let again = try await Story(app) { ReloginViewModel(account: account, needs: $0) }
        try await again.submit(["password": "correct horse"])
        #expect(again.routes.count == 1)
        #expect(app.visible == [account.id])
    }
}
