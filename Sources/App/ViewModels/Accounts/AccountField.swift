import PosternAccounts
import PosternModel
import PosternPresentation

/// The fields that the account flows choose from.
enum AccountField: String, FormField {
    case server, user, email, password, newPassword, confirmation, code, stay
    case guest, serverKind, loginURL, headers, caFile, passwordCommand, insecureStorage

    static let connection: [AccountField] = [.serverKind, .loginURL, .headers, .caFile]
    static let secrets: [AccountField] = [.passwordCommand, .insecureStorage]

    var key: String { rawValue }
    var isAdvanced: Bool { self == .guest || Self.connection.contains(self) || Self.secrets.contains(self) }

    var label: String {
        switch self {
        case .server: "Server"
        case .user: "User"
        case .email: "E-mail"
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
        case .newPassword: "\(LocalAccounts.minimumPasswordLength) or more characters"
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
        case .user: [.required(unless: { $0[.guest] })]
        case .email: [.required, .email]
        case .password: [.required(unless: { $0[.guest] || !$0.text(.passwordCommand).trimmed.isEmpty })]
        case .newPassword: [.required(unless: \.isResetByMail), .minimumLength(LocalAccounts.minimumPasswordLength)]
        case .confirmation: [.matches(Self.newPassword.key, message: "The two passwords differ.")]
        case .code: [.required(unless: \.isResetByMail)]
        case .loginURL: [.url]
        case .headers: [.reading { _ = try Connection.Header.list(typed: $0) }]
        default: []
        }
    }
}

extension FormValues {
    subscript(field: AccountField) -> Bool { isOn(field.key) }

    func text(_ field: AccountField) -> String { text(field.key) }

    fileprivate var isResetByMail: Bool { all[AccountField.code.key] != nil && !text(.server).trimmed.isEmpty }
}

extension FieldRule {
    /// The text must be one that `read` accepts.
    static func reading(_ read: @escaping @Sendable (String) throws -> Void) -> FieldRule {
        .check { text in
            do {
                try read(text)
                return nil
            } catch {
                return String(describing: error)
            }
        }
    }

    fileprivate static func required(unless isExcused: @escaping @Sendable (FormValues) -> Bool) -> FieldRule {
        FieldRule { field, values in
            let text = values.text(field.key)
            return isExcused(values) || !(field.isSecure ? text : text.trimmed).isEmpty
                ? nil : "\(field.label) is required."
        }
    }
}

extension Connection.Header {
    static func list(typed text: String) throws -> [Connection.Header] {
        try text.split(separator: "|").map(\.trimmed).filter { !$0.isEmpty }.map(Connection.Header.init(typed:))
    }
}
