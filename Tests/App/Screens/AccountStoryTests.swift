import PosternAccounts
import PosternKit
import PosternKitTesting
import PosternModel
import PosternStore
import PosternTestSupport
import PosternViewModels
import Testing

/// The account flows as their view models tell them, with nothing drawn.
@MainActor
struct AccountStoryTests {
    private func submit(_ flow: AccountFlow, _ values: [String: FormValue], in app: TestApp) async
        -> (form: FormViewModel, admission: Admission?)
    {
        let form = flow.makeViewModel(needs: app.dependencies)
        var admission: Admission?
        form.onSubmit = { [unowned form] values in
            let accounts = app.dependencies.accounts
            admission = try await flow.submit(values, from: form, to: accounts) {
                try await accounts.password(from: $0)
            }?.admission
        }
        for (key, value) in values { form.set(key, to: value) }
        await form.submit()?.value
        app.dependencies.workspace.refresh()
        for key in ["password", "newPassword"] where values[key] != nil {
            #expect((try? app.folder.files(holding: FormValues(values).text(key))) == [])
        }
        return (form, admission)
    }

    /// The driver only waits.
    private func accounts(of app: TestApp) async -> (AccountsViewModel, Driver) {
        let viewModel = AccountsViewModel(needs: app.dependencies)
        return (viewModel, await Driver(screen: Screen(viewModel: viewModel)))
    }

    @Test func `a sign-up gives a code, which resets the password`() async throws {
        let app = try TestApp()
        var values: [String: FormValue] = [
            "email": "zoe@example.org", "user": "zoe", "newPassword": "correct horse", "confirmation": "correct horse",
        ]
        let code = try #require(await submit(.signUp, values, in: app).admission?.recoveryCode)
        values["code"] = .text(code)
        (values["newPassword"], values["confirmation"]) = ("battery staple", "battery staple")
        #expect(try #require(await submit(.forgotPassword, values, in: app).admission?.recoveryCode) != code)

        let refused = await submit(.logIn, ["user": "zoe", "password": "correct horse"], in: app).form
        #expect(refused.alert?.message == "Wrong user or password." && refused.focused == .field("password"))
        #expect(refused.values.text("user") == "zoe" && refused.values.text("password") == "")
        #expect(await submit(.logIn, ["user": "ZOE", "password": "battery staple"], in: app).admission != nil)
    }

    @Test func `an account that needs its password takes it from a command, and need not stay`() async throws {
        let app = try TestApp()
        let server = try await app.connect()
        server.expireTokens()
        let account = app.dependencies.workspace.state.accounts[0]
        let values: [String: FormValue] = ["passwordCommand": "echo open sesame", "stay": false]
        #expect(await submit(.again(account), values, in: app).admission?.account.id == account.id)
        #expect(try TestApp(folder: app.folder).dependencies.workspace.scope == [])
        #expect(try app.folder.files(holding: "open sesame") == [])
    }

    @Test func `an account is renamed, narrowed to and widened from`() async throws {
        let app = try await TestApp.with()
        try await app.connect()
        let (viewModel, driver) = await accounts(of: app)
        viewModel.renamePressed()
        viewModel.prompt?.text.value = " diary "
        viewModel.promptSubmitted()
        await driver.settle()
        viewModel.narrowPressed()
        #expect(app.dependencies.workspace.state.shown.map(\.name) == ["diary"])
        viewModel.narrowPressed()
        #expect(app.dependencies.workspace.scope.count == 2)
    }

    @Test func `removal counts details that the server cannot keep, and unsaved text`() async throws {
        let app = try TestApp()
        try await app.connect(
            posts: #"[{"id": 1, "title": "A"}]"#, todos: #"[{"id": 1, "title": "B"}, {"id": 2, "title": "C"}]"#)
        let item = try app.todos()[0]
        try await app.dependencies.workspace.write {
            try $0.items.change(TodoContent.self, item.id) { $0.priority = 1 }
        }
        try await app.store.keep(Draft(of: PostContent(), in: item.account))
        let (viewModel, driver) = await accounts(of: app)
        viewModel.removePressed()
        await driver.wait { viewModel.alert != nil }
        let alert = try #require(viewModel.alert)
        #expect(alert.message.contains("details of 1 item ") && alert.message.contains("1 unsaved text"))
        #expect(alert.buttons.map(\.title) == ["Cancel", "Export, then remove", "Remove"])
        viewModel.alertButtonChosen(alert.buttons[2])
        await driver.wait { app.dependencies.workspace.state.known.isEmpty }
    }

    @Test func `a server signs a person up, takes their password again, and lets a guest read`() async throws {
        let server = try RESTServer(.jsonServerAuth(guarded: []), seed: #"{"users": [], "posts": []}"#)
        let app = try TestApp()
        let place: [String: FormValue] = ["server": .text(server.url)]
        let details: [String: FormValue] = [
            "email": "zoe@example.org", "user": "zoe@example.org", "newPassword": "correct horse",
            "confirmation": "correct horse",
        ]
        let account = try #require(await submit(.signUp, place.merging(details) { $1 }, in: app).admission).account
        server.expireTokens()
        #expect(
            await submit(.again(account), ["password": "correct horse"], in: app).admission?.account.id == account.id)
        #expect(await submit(.logIn, place.merging(["guest": true]) { $1 }, in: app).admission?.account.isGuest == true)
    }

    @Test func `plain http is not used unless the person agrees`() async throws {
        let app = try TestApp()
        let form = AccountFlow.logIn.makeViewModel(needs: app.dependencies)
        let driver = await Driver(screen: Screen(viewModel: form))
        let values = FormValues(["server": "http://blog.invalid", "user": "sam", "password": "secret"])
        let outcome = Task {
            try await AccountFlow.logIn.submit(values, from: form, to: app.dependencies.accounts) { $0 }
        }
        await driver.wait { form.alert != nil }
        form.alertButtonChosen(try #require(form.alert?.buttons.first))
        #expect(try await outcome.value == nil)
    }
}
