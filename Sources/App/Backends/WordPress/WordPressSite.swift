import FoundationEssentials
import PosternHTTP
import PosternModel
import PosternSync

/// A site as one user sees it, with what has been learnt of it during one sync.
actor WordPressSite {
    private static let publicUsers: WordPressAPI.Query = ["_fields": "id,name,slug"]

    nonisolated let categories: WordPressCategories
    nonisolated let tags: WordPressTags
    nonisolated let clock: ServerClock
    private let isGuest: Bool
    private let makeAPI: @Sendable () throws -> WordPressAPI
    private var knownUser: WordPressUser?
    /// By id. A name is nil where the site keeps it to itself.
    private var userNames: [String: String?] = [:]
    /// The raw titles that hold tags, by their posts' ids. Postern keeps only a title's words.
    private(set) var markedUpTitles: [String: String] = [:]
    /// Nil until all posts have been listed.
    private(set) var postIDs: Set<String>?

    init(isGuest: Bool, clock: ServerClock, api: @escaping @Sendable () throws -> WordPressAPI) {
        self.isGuest = isGuest
        self.clock = clock
        makeAPI = api
        categories = WordPressCategories(api: api)
        tags = WordPressTags(api: api)
    }

    nonisolated var api: WordPressAPI {
        get throws { try makeAPI() }
    }

    /// The time by which the site publishes; this computer's, if the site has not told its own.
    nonisolated var now: Date { clock.now ?? .now }

    var user: WordPressUser {
        get async throws { if let knownUser { knownUser } else { try await confirmUser() } }
    }

    /// Asks afresh. With a dead password most routes answer as if to a guest, and what is private looks deleted.
    @discardableResult
    func confirmUser() async throws -> WordPressUser {
        let user = isGuest ? .guest : try await WordPressUser.current(at: api)
        knownUser = user
        if let id = user.id { userNames[id] = user.name }
        return user
    }

    func didListPosts(_ ids: Set<String>) {
        postIDs = ids
    }

    /// Those who may write. A guest is told only of those who have published.
    func authors() async throws -> [Author] {
        var rows: [WordPressRow] = []
        let query = try await userQuery()
        try await unlessUsersAreHidden { try await api.forEachPage(of: "users", query) { page, _ in rows += page } }
        remember(users: rows)
        return rows.compactMap { row in row.name.map { Author(id: row.id, name: $0, username: row.text("slug")) } }
    }

    /// By id. Only those not yet known are fetched.
    func names(ofUsers ids: [String]) async throws -> [String: String] {
        var unknown = Set(ids).filter { userNames[$0] == nil }.sorted()
        // Someone who has published and may no longer write is only in the public list.
        for query in try await Set([userQuery(), Self.publicUsers]) where !unknown.isEmpty {
            try await unlessUsersAreHidden { remember(users: try await api.rows(of: "users", ids: unknown, query)) }
            unknown.removeAll { userNames[$0] != nil }
        }
        for id in unknown { userNames[id] = .some(nil) }
        return userNames.compactMapValues { $0 }
    }

    func remember(title html: String?, ofPost id: String) {
        markedUpTitles[id] = html?.contains("<") == true ? html : nil
    }

    private func userQuery() async throws -> WordPressAPI.Query {
        try await user.writesPosts ? Self.publicUsers.merging(["who": "authors"]) { $1 } : Self.publicUsers
    }

    /// Many sites hide their users, by one status or another. The posts are then shown without a name.
    private func unlessUsersAreHidden(_ read: () async throws -> Void) async throws {
        do {
            try await read()
        } catch ServerError.needsPassword, ServerError.refused {}
    }

    private func remember(users rows: [WordPressRow]) {
        for row in rows { userNames[row.id] = row.name }
    }
}
