/// Work that the person is told about and can cancel. A string literal is its message.
public struct Activity: Hashable, Sendable, ExpressibleByStringInterpolation {
    /// What is going on, such as "Logging in".
    public let message: String

    public init(_ message: String) {
        self.message = message
    }

    public init(stringLiteral message: String) {
        self.init(message)
    }
}
