import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The fields that the account forms choose from.
enum AccountField: String, FormField {
    case server, user, email, emailOrUser, password, newPassword, confirmation, code, stay
    case guest, serverKind, loginURL, headers, caFile, passwordCommand, insecureStorage

    /// How to reach an unusual server.
    static let connection: [AccountField] = [.serverKind, .loginURL, .headers, .caFile]
    /// Where a password comes from, and where it is kept.
    static let secrets: [AccountField] = [.passwordCommand, .insecureStorage]

    var key: String { rawValue }
    var isAdvanced: Bool { self == .guest || Self.connection.contains(self) || Self.secrets.contains(self) }

    var label: String {
        switch self {
        case .server: "Server"
        case .user: "User"
        case .email: "E-mail"
        case .emailOrUser: "E-mail or user"
        case .password: "Password"
        case .newPassword: "New password"
        case .confirmation: "Once more"
        case .code: "Recovery code"
        case .stay: "Stay logged in"
        case .guest: "Read as a guest, with no login"
        case .serverKind: "Kind"
        case .loginURL: "Login URL"
        case .headers: "Headers"
        case .caFile: "CA file"
        case .passwordCommand: "Command"
        case .insecureStorage: "With no keyring, use a plain file"
        }
    }

    var placeholder: String {
        switch self {
        case .server: "empty for this computer"
        case .email: "optional on this computer"
        case .newPassword: "\(AccountRules.minimumPasswordLength) or more characters"
        case .headers: "Name: value | Other: value"
        case .caFile: "certificates of a private authority"
        case .passwordCommand: "prints the password: pass show blog"
        default: ""
        }
    }

    var kind: FieldKind {
        switch self {
        case .password, .newPassword, .confirmation: .secret
        case .stay, .guest, .insecureStorage: .switch
        case .serverKind: .choice(["find out"] + AccountKind.servers.map(\.rawValue))
        default: .text
        }
    }

    var rules: [FieldRule] {
        switch self {
        case .server: [.reading { _ = try ServerAddress($0) }]
        case .user: [.required(unless: { $0.isOn(.guest) })]
        case .email: [.required(unless: { $0.optional(.server) == nil }), .reading(AccountRules.checkEmail)]
        case .emailOrUser: [.required]
        case .password: [.required(unless: { $0.isOn(.guest) || $0.optional(.passwordCommand) != nil })]
        case .newPassword: [.required(unless: \.isResetByMail), .minimumLength(AccountRules.minimumPasswordLength)]
        case .confirmation: [.matches(Self.newPassword.key, message: "The two passwords differ.")]
        case .code: [.required(unless: \.isResetByMail)]
        case .loginURL: [.url]
        case .headers: [.reading { _ = try Connection.Header.list(typed: $0) }]
        default: []
        }
    }
}

extension FormValues {
    func isOn(_ field: AccountField) -> Bool { isOn(field.key) }

    func text(_ field: AccountField) -> String { text(field.key) }

    /// The text without the spaces around it, or nil if that leaves nothing.
    func optional(_ field: AccountField) -> String? {
        let trimmed = text(field).trimmed
        return trimmed.isEmpty ? nil : trimmed
    }

    /// A server resets a password by mail, so the form then needs neither a code nor the new password.
    fileprivate var isResetByMail: Bool { all[AccountField.code.key] != nil && optional(.server) != nil }
}

extension FieldRule {
    fileprivate static func required(unless isExcused: @escaping @Sendable (FormValues) -> Bool) -> FieldRule {
        FieldRule { field, values in
            let text = field.isSecure ? values.text(field.key) : values.text(field.key).trimmed
            return text.isEmpty && !isExcused(values) ? "\(field.label) is required." : nil
        }
    }
}

extension Connection.Header {
    /// Reads headers that are written on one line, with bars between them.
    static func list(typed text: String) throws -> [Connection.Header] {
        try text.split(separator: "|").map(\.trimmed).filter { !$0.isEmpty }.map(Connection.Header.init(typed:))
    }
}
