import PosternAccounts
import PosternPresentation

/// A way into an account. It picks the fields, buttons and wording of the one form view model.
public enum AccountFlow: Sendable {
    case logIn

    private enum Key {
        static let server: String = "server"
        static let user: String = "user"
        static let password: String = "password"
        static let stay: String = "stay"
    }

    @MainActor
    public func makeViewModel(offersDemo: Bool) -> FormViewModel {
        let form = Form(
            title: "Log in",
            fields: [
                Field(Key.server, label: "Server", placeholder: "empty for this computer"),
                Field(Key.user, label: "User", rules: [.required]),
                Field(Key.password, label: "Password", kind: .secret, rules: [.required]),
                Field(Key.stay, label: "Stay logged in", kind: .switch),
            ],
            submitTitle: "Log in", activity: "Logging in", failureTitle: "Could not log in", initialFocus: Key.user)
        let viewModel = FormViewModel(form: form, values: FormValues([Key.stay: true]))
        viewModel.title = "Postern"
        if offersDemo {
            viewModel.note = [
                Paragraph([
                    Span("To look around: ", .secondary), Span(DemoAccount.user), Span(" with ", .secondary),
                    Span(DemoAccount.password),
                ])
            ]
        }
        viewModel.onFailure = { [weak viewModel] _ in
            viewModel?.clear(Key.password)
            viewModel?.focus(Key.password)
        }
        return viewModel
    }

    public func submit(_ values: FormValues, to accounts: AccountService) async throws -> Admission {
        var request = LoginRequest(server: values.text(Key.server), user: values.text(Key.user))
        request.stays = values.isOn(Key.stay)
        return try await accounts.logIn(request, password: values.text(Key.password))
    }
}
