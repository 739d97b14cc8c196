import PosternModel
import PosternPresentation
import PosternServices

/// Setting a new password: with a recovery code on this computer, or by mail on a server.
public final class ForgotPasswordViewModel: FormViewModel, Routing {
    public typealias Needs = AccountForm.Needs
    public typealias Route = AccountForm.Route

    public let routes: Routes<Route> = Routes()
    private let accountForm: AccountForm

    /// - Parameter values: What was typed into the login form.
    public init(values: FormValues, needs: any Needs) {
        accountForm = AccountForm(needs: needs)
        let fields = [.server, .emailOrUser, .code, .newPassword, .confirmation, .stay] + AccountField.connection
        super.init(
            form: AccountForm.form(
                "Forgot password", fields: fields, submit: "Reset the password", activity: "Resetting",
                focus: .emailOrUser),
            values: values)
        title = "Postern"
        note = [Paragraph("With a server, only the first two are needed.", .secondary)]
        onSubmit = { [weak self] in try await self?.resetPassword(with: $0) }
    }

    private func resetPassword(with values: FormValues) async throws {
        guard let request = try await accountForm.request(from: values, user: .emailOrUser, on: self) else { return }
        let accounts = accountForm.needs.accounts
        let outcome = try await accounts.resetPassword(
            request, code: values.text(.code), password: values.text(.newPassword))
        accountForm.finish(with: outcome, through: routes)
    }
}
