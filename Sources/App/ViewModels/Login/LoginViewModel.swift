import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// Logging in to an account on this computer or on a server.
public final class LoginViewModel: FormViewModel, Routing {
    public typealias Needs = AccountForm.Needs & HasWorkspace & HasKeyMap

    public enum Route: Equatable {
        case loggedIn(Account)
        /// Carries what has been typed so far, but for the password.
        case signUp(FormValues)
        case forgotPassword(FormValues)
        /// Carries what stands in the Server field.
        case follow(address: String)
    }

    private enum Button: String, CaseIterable {
        case signUp = "Sign up"
        case forgotPassword = "Forgot password"
    }

    public let routes: Routes<Route> = Routes()

    // Each of these is bound both ways to its field: typing sets it, and setting it changes what is on screen.
    public let server: MutableObservable<String> = MutableObservable("")
    public let user: MutableObservable<String> = MutableObservable("")
    public let password: MutableObservable<String> = MutableObservable("")
    public let staysLoggedIn: MutableObservable<Bool> = MutableObservable(false)
    public let isGuest: MutableObservable<Bool> = MutableObservable(false)

    private let accountForm: AccountForm
    private let workspace: Workspace

    public init(needs: any Needs) {
        accountForm = AccountForm(needs: needs)
        workspace = needs.workspace
        let fields = [.server, .user, .password, .stay, .guest] + AccountField.connection + AccountField.secrets
        super.init(
            form: AccountForm.form(
                "Log in", fields: fields, submit: "Log in", otherButtons: Button.allCases.map(\.rawValue),
                activity: "Logging in", focus: .user),
            values: FormValues([AccountField.stay.key: true]))
        title = "Postern"

        bindField(AccountField.server.key, to: server).store(in: subscriptions)
        bindField(AccountField.user.key, to: user).store(in: subscriptions)
        bindField(AccountField.password.key, to: password).store(in: subscriptions)
        bindField(AccountField.stay.key, to: staysLoggedIn).store(in: subscriptions)
        bindField(AccountField.guest.key, to: isGuest).store(in: subscriptions)
        let demoHint = Self.demoHint(key: needs.keyMap.name(of: .takeTour))
        let feedHint = Self.feedHint(key: needs.keyMap.keys(for: .follow).last?.label ?? "")
        needs.workspace.$state.map { ($0.offersDemo ? demoHint : []) + [feedHint] }.bind(to: self, \.note)
            .store(in: subscriptions)

        onSubmit = { [weak self] _ in
            do {
                try await self?.logIn()
            } catch let unknown as UnknownServer where unknown.feed != nil {
                await self?.offerFeed(of: unknown)
            }
        }
        onFailure = { [weak self] _ in self?.askForPasswordAgain() }
        onButtonPressed = { [weak self] title in
            switch Button(rawValue: title) {
            case .signUp: self?.signUpPressed()
            case .forgotPassword: self?.forgotPasswordPressed()
            case nil: break
            }
        }
    }

    /// Whether the screen should name the tour. Its key works either way.
    public var offersTour: Bool { workspace.state.offersDemo }

    public func tourPressed() {
        guard activity == nil else { return }
        run("Logging in", failureTitle: "Could not start the tour") { [weak self, accountForm] in
            let request = LoginRequest(user: DemoAccount.user)
            let result = try await accountForm.logIn(request, typedPassword: DemoAccount.password)
            self?.finish(with: result)
        }
    }

    public func signUpPressed() { routes.send(.signUp(valuesToCarryOver)) }

    public func forgotPasswordPressed() { routes.send(.forgotPassword(valuesToCarryOver)) }

    public func followPressed() { routes.send(.follow(address: server.value)) }

    private func logIn() async throws {
        guard let request = try await accountForm.request(from: values, user: .user, on: self) else { return }
        if request.isLocal, !isGuest.value, try await !accountForm.needs.accounts.hasLocalAccount(for: request.user) {
            return await askAbout(UnknownUser(typed: request.user))
        }
        let result =
            if isGuest.value {
                try await accountForm.needs.accounts.enterAsGuest(request)
            } else {
                try await accountForm.logIn(request, typedPassword: password.value)
            }
        finish(with: result)
    }

    private func finish(with result: LoginResult) {
        routes.send(.loggedIn(result.account))
        accountForm.didLogIn(result)
    }

    private func askAbout(_ unknown: UnknownUser) async {
        switch await choose(title: "Could not log in", message: unknown.message, buttons: unknown.buttons) {
        case UnknownUser.signUp:
            signUpPressed()
        case UnknownUser.useAsServer:
            server.value = unknown.name
            user.value = ""
            focus(AccountField.user.key)
        default:
            focus(AccountField.user.key)
            password.value = ""
        }
    }

    private func offerFeed(of server: UnknownServer) async {
        let answer = await choose(
            title: "Could not log in", message: "\(server.summary) It has a feed, which you can follow.",
            buttons: [Alert.Button("Follow its feed"), .cancel])
        if answer.role != .cancel, let feed = server.feed { routes.send(.follow(address: feed.description)) }
    }

    private func askForPasswordAgain() {
        password.value = ""
        focus(AccountField.password.key)
    }

    private var valuesToCarryOver: FormValues {
        var carried = values.all
        carried[AccountField.password.key] = nil
        carried[AccountField.emailOrUser.key] = .text(user.value)
        if user.value.contains("@") { carried[AccountField.email.key] = .text(user.value) }
        return FormValues(carried)
    }

    private static func feedHint(key: String) -> Paragraph {
        Paragraph([Span(key, .accent), Span(" follows a feed, with no account", .secondary)])
    }

    private static func demoHint(key: String) -> [Paragraph] {
        [
            Paragraph([Span("New here? ", .secondary), Span(key, .accent), Span(" takes the tour,", .secondary)]),
            Paragraph([
                Span("as ", .secondary), Span(DemoAccount.user), Span(" with ", .secondary), Span(DemoAccount.password),
            ]),
        ]
    }
}
