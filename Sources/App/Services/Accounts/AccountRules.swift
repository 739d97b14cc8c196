import PosternModel

/// What a new account's details must be. The forms and the commands both check them here.
public enum AccountRules {
    /// For new passwords only: logging in takes whatever was set.
    public static let minimumPasswordLength: Int = 9

    /// An address is a name, one `@` and a host. The host needs no dot, as in `sam@localhost`.
    @Sendable
    public static func checkEmail(_ typed: String) throws {
        let address = typed.trimmed
        let halves = address.split(separator: "@", omittingEmptySubsequences: false)
        guard halves.count == 2, !halves.contains(""), !address.contains(where: \.isWhitespace) else {
            throw AccountError.badEmail(address)
        }
    }

    static func checkNewPassword(_ password: String) throws {
        guard password.count >= minimumPasswordLength else { throw AccountError.passwordTooShort }
    }
}
