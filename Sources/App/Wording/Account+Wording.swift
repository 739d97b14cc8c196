import PosternModel

extension Account {
    /// Whether it is logged in, in a word or three.
    public var loginState: String {
        guard isLoggedIn else { return "logged out" }
        return needsPassword ? "needs a password" : "logged in"
    }
}
