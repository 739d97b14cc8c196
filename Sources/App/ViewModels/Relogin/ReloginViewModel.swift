import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices

/// Asks a known account for its password, because it is logged out or its server has refused the old one.
public final class ReloginViewModel: FormViewModel, Routing {
    public typealias Needs = AccountForm.Needs

    public enum Route: Equatable {
        case loggedIn(Account)
    }

    public let routes: Routes<Route> = Routes()
    /// Bound both ways to its field.
    public let password: MutableObservable<String> = MutableObservable("")

    private let accountForm: AccountForm
    private let lastRequest: LoginRequest

    public init(account: Account, needs: any Needs) {
        accountForm = AccountForm(needs: needs)
        lastRequest = needs.accounts.request(for: account)
        let values: [String: FormValue] = [
            AccountField.stay.key: true,
            AccountField.passwordCommand.key: .text(lastRequest.passwordCommand ?? ""),
            AccountField.insecureStorage.key: .flag(lastRequest.allowsInsecureStorage),
        ]
        super.init(
            form: AccountForm.form(
                "Log in to \(account.name)", fields: [.password, .stay] + AccountField.secrets, submit: "Log in",
                activity: "Logging in", focus: .password),
            values: FormValues(values))
        title = "Postern"

        bindField(AccountField.password.key, to: password).store(in: subscriptions)
        onSubmit = { [weak self] _ in try await self?.logIn() }
        onFailure = { [weak self] _ in
            self?.password.value = ""
            self?.focus(AccountField.password.key)
        }
    }

    private func logIn() async throws {
        var request = lastRequest
        request.applySecretChoices(from: values)
        let result = try await accountForm.logIn(request, typedPassword: password.value)
        routes.send(.loggedIn(result.account))
        accountForm.didLogIn(result)
    }
}
