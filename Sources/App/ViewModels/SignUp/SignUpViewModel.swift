import PosternModel
import PosternPresentation
import PosternServices

/// Making an account, on this computer or on a server that allows it.
public final class SignUpViewModel: FormViewModel, Routing {
    public typealias Needs = AccountForm.Needs
    public typealias Route = AccountForm.Route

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
        let outcome = try await accounts.register(
            request, email: values.text(.email), password: { values.text(.newPassword) })
        accountForm.finish(with: outcome, through: routes)
    }
}
