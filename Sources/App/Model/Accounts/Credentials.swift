/// What lets a person into a local account.
public struct Credentials: Hashable, Sendable {
    public var passwordHash: String
    public var recoveryHash: String?
    /// Wrong tries since the last right one.
    public var failures: Int = 0

    public init(passwordHash: String, recoveryHash: String?) {
        self.passwordHash = passwordHash
        self.recoveryHash = recoveryHash
    }
}
