import PosternModel
import PosternPresentation
import PosternServices

/// Making an account, on this computer or on a server that allows it.
public final class SignUpViewModel: FormViewModel, Routing {
    public typealias Needs = AccountForm.Needs

    public enum Route: Equatable {
        case loggedIn(Account)
        /// The server has mailed a link with which to set the password.
        case mailSent
    }

    public let routes: Routes<Route> = Routes()
    private let accountForm: AccountForm

    /// - Parameter values: What was typed into the login form.
    public init(values: FormValues, needs: any Needs) {
        accountForm = AccountForm(needs: needs)
        let fields = [.server, .email, .user, .newPassword, .confirmation, .stay] + AccountField.connection
        // A name that was carried over is all that a local account needs.
        let isNamed = values.optional(.user) != nil && values.optional(.server) == nil
        super.init(
            form: AccountForm.form(
                "Sign up", fields: fields, submit: "Sign up", activity: "Signing up",
                focus: isNamed ? .newPassword : .email),
            values: values)
        title = "Postern"
        onSubmit = { [weak self] in try await self?.signUp(with: $0) }
    }

    private func signUp(with values: FormValues) async throws {
        guard let request = try await accountForm.request(from: values, user: .user, on: self) else { return }
        let accounts = accountForm.needs.accounts
        switch try await accounts.register(request, email: values.text(.email), password: { values.text(.newPassword) })
        {
        case .loggedIn(let result):
            routes.send(.loggedIn(result.account))
            accountForm.didLogIn(result)
        case .mailed(let server):
            routes.send(.mailSent)
            accountForm.didSendMail(from: server)
        }
    }
}
