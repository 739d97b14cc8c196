import FoundationEssentials
import PosternHTTP
import PosternMarkup
import PosternModel
import PosternSync
import PosternText

/// A site as one user sees it, with what has been learnt of it during one sync.
actor WordPressSite {
    /// A list of things that posts point at by id, named as its route is.
    enum Directory: String {
        case users, tags, categories
    }

    nonisolated let clock: ServerClock
    private let isGuest: Bool
    private let makeAPI: @Sendable () throws -> WordPressAPI
    private var knownUser: WordPressUser?
    /// By id. A name is nil where the site keeps it to itself.
    private var names: [Directory: [String: String?]] = [:]
    /// Nil until all posts have been listed.
    private(set) var postIDs: Set<String>?

    init(isGuest: Bool, clock: ServerClock, api: @escaping @Sendable () throws -> WordPressAPI) {
        self.isGuest = isGuest
        self.clock = clock
        makeAPI = api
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
        if let id = user.id { names[.users, default: [:]][id] = user.name }
        return user
    }

    func didListPosts(_ ids: Set<String>) {
        postIDs = ids
    }

    /// Fetches only the names not yet known, since a large site has thousands.
    func names(of ids: [String], in directory: Directory) async throws -> [String: String] {
        let unknown = Set(ids).filter { names[directory]?[$0] == nil }.sorted()
        do {
            remember(try await api.rows(of: directory.rawValue, ids: unknown, ["_fields": "id,name"]), in: directory)
        } catch ServerError.needsPassword where directory == .users {
            // Many sites hide their users, by one status or another. The posts are then shown without a name.
        } catch ServerError.refused where directory == .users {}
        for id in unknown where names[directory]?[id] == nil { names[directory, default: [:]][id] = .some(nil) }
        return names[directory]?.compactMapValues { $0 } ?? [:]
    }

    /// The id of a tag or category, which is made if the site lacks it.
    func id(ofTerm name: String, in directory: Directory) async throws -> String {
        if let id = knownID(of: name, in: directory) { return id }
        let query = ["search": name.replacing("&", with: "&amp;"), "per_page": "100", "_fields": "id,name"]
        let matches = try await api.send("GET", directory.rawValue, query).rows()
        // Names can repeat under different parents, so the search never displaces a term that a post already has.
        if let match = matches.first(where: { Self.name(of: $0)?.lowercased() == name.lowercased() }) {
            remember([match], in: directory)
            return match.id
        }
        let reply = try await api.send("POST", directory.rawValue, body: ["name": .string(name.asWordPressText)])
        if reply.code == "term_exists", let id = reply.errorData?["term_id"]?.text { return id }
        if reply.status == 403 {
            throw ServerError.unsendable(
                reason: "You may not add \"\(name.excerpt(limit: 60))\" to the site's \(directory.rawValue). "
                    + "Choose from those that it has.")
        }
        return try reply.row().id
    }

    private func knownID(of name: String, in directory: Directory) -> String? {
        names[directory]?.filter { $0.value == name }.keys.min()
    }

    private func remember(_ rows: [WordPressRow], in directory: Directory) {
        for row in rows { names[directory, default: [:]][row.id] = Self.name(of: row) }
    }

    private static func name(of row: WordPressRow) -> String? { row.text("name").map(Document.plainText(ofHTML:)) }
}
