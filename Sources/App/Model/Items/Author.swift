/// A person who writes on an account's server, or is named in an imported file.
public struct Author: Hashable, Sendable {
    /// The id that the server or the file gave them.
    public var id: String
    public var name: String
    public var username: String?
    public var email: String?

    public init(id: String, name: String, username: String? = nil, email: String? = nil) {
        self.id = id
        self.name = name
        self.username = username
        self.email = email
    }
}
