import PosternAccounts
import PosternModel
import PosternPresentation

/// A way into an account. It picks the fields, buttons and wording of the one form view model.
public enum AccountFlow: Equatable, Sendable {
    case logIn
    case signUp
    case forgotPassword
    /// A known account needs its password.
    case again(Account)

    /// The flows that the login form leads to.
    public static let others: [AccountFlow] = [.signUp, .forgotPassword]

    public var title: String {
        switch self {
        case .logIn: "Log in"
        case .signUp: "Sign up"
        case .forgotPassword: "Forgot password"
        case .again(let account): "Log in to \(account.name)"
        }
    }

    var form: Form {
        switch self {
        case .logIn:
            form(
                [.server, .user, .password, .stay, .guest] + AccountField.connection + AccountField.secrets,
                submit: "Log in", activity: "Logging in",
                focus: .user, buttons: Self.others.map(\.title))
        case .signUp:
            form(
                [.server, .email, .user, .newPassword, .confirmation, .stay] + AccountField.connection,
                submit: "Sign up", activity: "Signing up", focus: .email)
        case .forgotPassword:
            form(
                [.server, .email, .code, .newPassword, .confirmation, .stay] + AccountField.connection,
                submit: "Reset the password", activity: "Resetting", focus: .email)
        case .again:
            form([.password, .stay] + AccountField.secrets, submit: "Log in", activity: "Logging in", focus: .password)
        }
    }

    func note(offersDemo: Bool) -> [Paragraph] {
        switch self {
        case .logIn where offersDemo:
            [
                Paragraph([
                    Span("To look around: ", .secondary), Span(DemoAccount.user), Span(" with ", .secondary),
                    Span(DemoAccount.password),
                ])
            ]
        case .forgotPassword: [Paragraph("With a server, only Server and E-mail are needed.", .secondary)]
        default: []
        }
    }

    private func form(
        _ fields: [AccountField], submit: String, activity: Activity, focus: AccountField, buttons: [String] = []
    ) -> Form {
        Form(
            title: title, fields: fields, submitTitle: submit, otherButtons: buttons, activity: activity,
            failureTitle: "Could not \(submit.lowercased())", initialFocus: focus.key)
    }
}
