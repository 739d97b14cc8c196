import PosternModel

/// The user and password of a feed that wants them, and how the password is to be kept.
public struct FeedLogin: Sendable {
    public var user: String
    public var password: String
    /// The command that gave the password. Later runs call it again rather than keep a password.
    public var passwordCommand: String?
    /// Whether the password may go to a file when there is no keyring.
    public var allowsInsecureStorage: Bool = false

    public init(user: String, password: String) {
        self.user = user
        self.password = password
    }

    var request: LoginRequest {
        var request = LoginRequest(user: user)
        request.passwordCommand = passwordCommand
        request.allowsInsecureStorage = allowsInsecureStorage
        return request
    }
}

public enum FeedServiceError: Error, Hashable, CustomStringConvertible {
    case noSuchFeed(Int)
    case addressTaken(by: String)
    case notAnArticle
    case noLink

    public var description: String {
        switch self {
        case .noSuchFeed(let id): "There is no feed \(id). Run postern feeds to see their ids."
        case .addressTaken(let title): "\(title.quoted) has that address already."
        case .notAnArticle: "That post is not from a feed, so its whole text is here."
        case .noLink: "The feed gives no link to that article."
        }
    }
}
