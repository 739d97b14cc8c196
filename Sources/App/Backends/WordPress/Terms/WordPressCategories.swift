import PosternJSON
import PosternModel
import PosternSync

/// A site's categories, as far as one sync has needed them.
actor WordPressCategories {
    private static let query: WordPressAPI.Query = ["_fields": "id,name,parent"]

    private let api: @Sendable () throws -> WordPressAPI
    /// By id. Nil for one that was asked for in vain.
    private var rows: [String: WordPressRow?] = [:]
    private var hasAll: Bool = false

    init(api: @escaping @Sendable () throws -> WordPressAPI) {
        self.api = api
    }

    func all() async throws -> [Term] {
        if !hasAll {
            var listed: [WordPressRow] = []
            try await api().forEachPage(of: "categories", Self.query) { page, _ in listed += page }
            for row in listed { rows[row.id] = row }
            hasAll = true
        }
        return rows.keys.sorted().compactMap { id in spelling(of: id).map { Term(.category, id: id, name: $0) } }
    }

    /// By id, each with its parents. Only those not yet known are fetched, since a large site has thousands.
    func names(of ids: [String]) async throws -> [String: String] {
        var wanted = ids
        while case let unknown = Set(wanted).filter({ rows[$0] == nil }).sorted(), !unknown.isEmpty {
            let found = try await api().rows(of: "categories", ids: unknown, Self.query)
            for id in unknown { rows[id] = .some(nil) }
            for row in found { rows[row.id] = row }
            wanted = found.flatMap { $0.ids("parent") }
        }
        return Set(ids).reduce(into: [:]) { $0[$1] = spelling(of: $1) }
    }

    /// The category is made if the site lacks it, and so are its parents.
    func id(of name: String) async throws -> String {
        let terms = try await all()
        let matches = Set(CategoryPath.matches(of: name, among: terms.map(\.name))).sorted()
        guard matches.count < 2 else {
            throw ServerError.unsendable(reason: AmbiguousCategory(name: name, choices: matches).description)
        }
        if let term = terms.first(where: { $0.name == matches.first }) { return term.id }

        let path = CategoryPath(name)
        var parent: String?
        if let above = path.parent { parent = try await id(of: above.description) }
        let id = try await api().makeTerm(path.name.isEmpty ? name : path.name, under: parent, in: "categories")
        hasAll = false
        return id
    }

    private func spelling(of id: String) -> String? {
        var line: [WordPressRow] = []
        var next: String? = id
        // A damaged site may make a category its own ancestor.
        while let row = next.flatMap({ rows[$0] ?? nil }), !line.contains(where: { $0.id == row.id }) {
            line.append(row)
            next = row.ids("parent").first
        }
        return line.isEmpty ? nil : CategoryPath(names: line.reversed().compactMap(\.name)).description
    }
}
