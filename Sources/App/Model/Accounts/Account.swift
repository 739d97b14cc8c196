import FoundationEssentials

public struct AccountID: RawRepresentable, Hashable, Codable, FieldConvertible, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

public enum AccountKind: String, CaseIterable, FieldConvertible, Sendable {
    case local, rest, wordpress, caldav
    /// The one account that holds every feed. It needs no login.
    case feeds

    /// The kinds of server that one logs in to.
    public static let servers: [AccountKind] = allCases.filter { $0.hasServer && !$0.holdsFeeds }

    public var hasServer: Bool {
        switch self {
        case .local: false
        case .rest, .wordpress, .caldav, .feeds: true
        }
    }

    /// Whether its posts are the articles of many feeds, in the place of one site's.
    public var holdsFeeds: Bool {
        switch self {
        case .feeds: true
        case .local, .rest, .wordpress, .caldav: false
        }
    }

    /// Whether Postern itself checks the password, and so can change or reset it.
    public var hasLocalPassword: Bool {
        switch self {
        case .local: true
        case .rest, .wordpress, .caldav, .feeds: false
        }
    }
}

/// A place where items live. Its kind, server and user identify it, so logging in again finds it.
public struct Account: Identifiable, Hashable, Sendable {
    public let id: AccountID
    public let kind: AccountKind
    /// Unique, such as `sam@blog.example`.
    public var name: String
    /// Empty for a guest.
    public var user: String
    public var email: String?
    /// Nil for a local account, and for that of the feeds.
    public var connection: Connection?
    public var capabilities: Capabilities = Capabilities()
    /// Whether its items show.
    public var isLoggedIn: Bool = false
    /// Whether the server refused its secret. Its items stay visible and editable.
    public var needsPassword: Bool = false
    public var lastSynced: Date?

    public init(id: AccountID, kind: AccountKind, name: String, user: String) {
        self.id = id
        self.kind = kind
        self.name = name
        self.user = user
    }

    public var isGuest: Bool { user.isEmpty }

    /// Whether it syncs with a server. If not, its items exist only on this computer.
    public var hasServer: Bool { kind.hasServer }

    public var holdsFeeds: Bool { kind.holdsFeeds }

    /// Whether Postern itself checks the password, and so can change or reset it.
    public var hasLocalPassword: Bool { kind.hasLocalPassword }
}
