import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The fields that the forms about a feed choose from.
enum FeedField: String, FormField {
    case address, name, folder, paused, fullText, user, password, passwordCommand, insecureStorage

    static let login: [FeedField] = [.user, .password, .passwordCommand, .insecureStorage]

    var key: String { rawValue }
    var isAdvanced: Bool { Self.login.contains(self) }

    var label: String {
        switch self {
        case .address: "Address"
        case .name: "Name"
        case .folder: "Folder"
        case .paused: "Paused"
        case .fullText: "Always fetch the full text"
        case .user: "User"
        case .password: "Password"
        case .passwordCommand: AccountField.passwordCommand.label
        case .insecureStorage: AccountField.insecureStorage.label
        }
    }

    var placeholder: String {
        switch self {
        case .address: "of a feed, or of a site"
        case .name: "empty for the feed's own"
        case .folder: "optional"
        case .user: "only if the feed wants a login"
        case .passwordCommand: AccountField.passwordCommand.placeholder
        default: ""
        }
    }

    var kind: FieldKind {
        switch self {
        case .password: .secret
        case .paused, .fullText, .insecureStorage: .switch
        default: .text
        }
    }

    var rules: [FieldRule] { self == .address ? [.required, .reading { _ = try FeedAddress($0) }] : [] }
}

extension FormValues {
    func text(of field: FeedField) -> String { text(field.key) }

    /// The login that a feed's form gives, in its fields or within its address. Nil if it gives no password.
    @MainActor
    func feedLogin(needs: any HasAccounts & HasTerminalLender) async throws -> FeedLogin? {
        let address = try FeedAddress(text(of: .address))
        let user = address.user ?? text(of: .user).trimmed
        let command = text(of: .passwordCommand).trimmed
        var login = FeedLogin(user: user, password: address.password ?? text(of: .password))
        login.allowsInsecureStorage = isOn(FeedField.insecureStorage.key)
        if !user.isEmpty, !command.isEmpty {
            login.passwordCommand = command
            login.password = try await needs.terminalLender.lendTerminal {
                try await needs.accounts.password(from: command)
            }
        }
        return user.isEmpty || login.password.isEmpty ? nil : login
    }
}
