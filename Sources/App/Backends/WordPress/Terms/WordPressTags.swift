import PosternModel
import PosternSync

/// A site's tags, as far as one sync has needed them.
actor WordPressTags {
    private static let query: WordPressAPI.Query = ["_fields": "id,name"]

    private let api: @Sendable () throws -> WordPressAPI
    /// By id. Nil for one that was asked for in vain.
    private var names: [String: String?] = [:]

    init(api: @escaping @Sendable () throws -> WordPressAPI) {
        self.api = api
    }

    /// A site may have thousands, so the rest are not fetched while their number and the newest are as `known` says.
    func all(known: [Term]) async throws -> [Term] {
        let query = Self.query.merging(["order": "desc"]) { $1 }
        let paging = ["orderby": "id", "per_page": "\(WordPressAPI.pageSize)"]
        let reply = try await api().send("GET", "tags", query.merging(paging) { $1 })
        let newest = Self.terms(of: try reply.rows())
        let total = reply.response.headers["X-WP-Total"].flatMap(Int.init)
        if total == newest.count { return newest }
        if total == known.count, Set(known).isSuperset(of: newest) { return known }
        var rows: [WordPressRow] = []
        try await api().forEachPage(of: "tags", query) { page, _ in rows += page }
        return Self.terms(of: rows)
    }

    /// By id. Only those not yet known are fetched.
    func names(of ids: [String]) async throws -> [String: String] {
        let unknown = Set(ids).filter { names[$0] == nil }.sorted()
        let found = try await api().rows(of: "tags", ids: unknown, Self.query)
        for id in unknown { names[id] = .some(nil) }
        for row in found { names[row.id] = row.name }
        return names.compactMapValues { $0 }
    }

    /// The tag is made if the site lacks it.
    func id(of name: String) async throws -> String {
        if let id = names.filter({ $0.value == name }).keys.min() { return id }
        let search = ["search": name.replacing("&", with: "&amp;"), "per_page": "\(WordPressAPI.pageSize)"]
        let matches = try await api().send("GET", "tags", Self.query.merging(search) { $1 }).rows()
        guard let match = matches.first(where: { $0.name?.lowercased() == name.lowercased() }) else {
            return try await api().makeTerm(name, under: nil, in: "tags")
        }
        names[match.id] = match.name
        return match.id
    }

    private static func terms(of rows: [WordPressRow]) -> [Term] {
        rows.compactMap { row in row.name.map { Term(.tag, id: row.id, name: $0) } }
    }
}
