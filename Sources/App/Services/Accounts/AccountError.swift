import PosternModel

public enum AccountError: Error, Hashable, CustomStringConvertible {
    case wrongPassword
    case wrongRecoveryCode
    case taken(String)
    case passwordTooShort
    case missingUser
    case badEmail(String)
    case unsupportedKind(AccountKind)
    case onlyFeeds
    case unreadableSecrets(path: String)
    case outOfMemory
    case noSignUp(server: String)
    case noPasswordReset(server: String)
    case passwordCommand(String)
    case badHeader

    public var description: String {
        switch self {
        case .wrongPassword:
            "Wrong user or password."
        case .wrongRecoveryCode:
            "Wrong e-mail address or recovery code. Each code works once; use the one you were given last."
        case .taken(let name):
            "\(name) already belongs to an account on this computer. Log in, or choose another."
        case .passwordTooShort:
            "A new password needs \(AccountRules.minimumPasswordLength) or more characters."
        case .noSignUp(let server): "\(server) has no way to sign up from here. Ask whoever runs it for an account."
        case .noPasswordReset(let server):
            "\(server) has no way to reset a password from here, and no mail was sent. Ask whoever runs it."
        case .passwordCommand(let problem):
            "The password command \(problem). It should print the password on its first line."
        case .badHeader: "Write an extra header as Name: value."
        case .missingUser: "The user name is empty."
        case .badEmail(let text):
            "“\(text)” is not an e-mail address. It should look like name@example.org."
        case .onlyFeeds: "Feeds need no account, but writing does. Log in to a site, or sign up on this computer."
        case .unsupportedKind(let kind):
            "This Postern cannot log in to a \(kind.rawValue) server."
        case .unreadableSecrets(let path):
            "Cannot read the saved login in \(path). Log in again to replace it."
        case .outOfMemory:
            "There is not enough memory to protect the password. Close some programs and try again."
        }
    }
}
