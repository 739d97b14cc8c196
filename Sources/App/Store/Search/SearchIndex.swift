import PosternModel

/// Keeps the full-text index in step with a transaction.
///
/// Items go in just before the commit, together: FTS5 writes out a segment whenever another statement comes between.
struct SearchIndex {
    private var firstNew: [ItemKind: ItemID] = [:]
    private var changed: [ItemKind: Set<ItemID>] = [:]

    private static let fields: Set<FieldName> = [.title, .body, .format, .notes]

    static func table(of kind: ItemKind) -> SQL { kind == .post ? "postWords" : "todoWords" }

    mutating func didInsert(_ id: ItemID, of kind: ItemKind) {
        if kind != .comment, firstNew[kind] == nil { firstNew[kind] = id }
    }

    mutating func willChange(_ names: Set<FieldName>, of id: ItemID, kind: ItemKind, in database: Database) throws {
        guard kind != .comment, !names.isDisjoint(with: Self.fields), id.rawValue < firstNew[kind]?.rawValue ?? .max,
            changed[kind, default: []].insert(id).inserted
        else { return }
        try Self.remove(kind, where: "id = \(id)", in: database)
    }

    /// Must come before rows are removed for good, after ``flush(in:)``.
    static func remove(_ kind: ItemKind, where condition: SQL, in database: Database) throws {
        let index = table(of: kind)
        try database.run(
            "INSERT INTO \(index) (\(index), rowid, title, text) SELECT 'delete', \(source(kind)) WHERE \(condition)")
    }

    mutating func flush(in database: Database) throws {
        for kind in ItemKind.allCases {
            let insertion: SQL = "INSERT INTO \(Self.table(of: kind)) (rowid, title, text) SELECT \(Self.source(kind))"
            for id in changed[kind] ?? [] { try database.run("\(insertion) WHERE id = \(id)") }
            if let first = firstNew[kind] { try database.run("\(insertion) WHERE id >= \(first)") }
        }
        self = SearchIndex()
    }

    private static func source(_ kind: ItemKind) -> SQL {
        let text: SQL = kind == .post ? "words(body, format = 'html')" : "words(notes, FALSE)"
        return "id, words(title, FALSE), \(text) FROM \(table: kind)"
    }
}
