import PosternModel

/// What a secret lets the person into: an account, or a feed.
protocol SecretOwner: Sendable {
    /// Names its file and its entry in the keyring.
    var secretKey: String { get }
    var name: String { get }
    /// Whether its server has refused the secret that it had.
    var needsPassword: Bool { get }
}

extension Account: SecretOwner {
    var secretKey: String { String(id.rawValue) }
}

extension Feed: SecretOwner {
    var secretKey: String { "feed-\(id)" }
    var name: String { title }
    var needsPassword: Bool { state.problem?.kind == .locked }
}
