import PosternModel

/// A login that worked.
public struct LoginResult: Sendable {
    public let account: Account
    /// A local account's new recovery code. It is shown once, and only its hash is kept.
    public let recoveryCode: String?
    /// What the person should know about where their secret went.
    public let notice: String?
}

/// How a sign-up or a forgotten password ended.
public enum AccountOutcome: Sendable {
    case loggedIn(LoginResult)
    /// The server says that it has mailed a link with which to set the password.
    case mailed(server: String)

    public static func mailNotice(from server: String) -> String {
        "\(server) says that it has sent you a mail. Follow its link to set your password, then log in."
    }

    /// Nil if a mail was sent instead.
    public var login: LoginResult? {
        if case .loggedIn(let result) = self { result } else { nil }
    }
}
