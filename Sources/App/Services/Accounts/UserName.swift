import PosternModel

/// A user name or e-mail address as a key: case, Unicode form and surrounding spaces make no difference.
struct UserName: Hashable {
    /// Strings already compare equal across Unicode forms.
    private let folded: String

    init(_ text: String) {
        // By way of upper case, so that ß meets SS.
        folded = text.trimmed.uppercased().lowercased()
    }

    func names(_ account: Account) -> Bool {
        self == UserName(account.user) || self == account.email.map(UserName.init)
    }
}
