import PosternModel

/// Keeps the full-text index in step with a transaction.
///
/// Items go in just before the commit, together: FTS5 writes out a segment whenever another statement comes between.
///
/// The index keeps no copy of the text, so an item is taken out by naming the very words that put it in. Other words
/// would corrupt it, and a newer library may find other words. So the database records the `Words.version` that made
/// the index. Under any other version nothing is taken out, and the next commit builds the index again.
struct SearchIndex {
    private var firstNew: [ItemKind: ItemID] = [:]
    private var changed: [ItemKind: Set<ItemID>] = [:]

    static let kinds: [ItemKind] = ItemKind.allCases.filter { $0.indexedText != nil }

    static func table(of kind: ItemKind) -> SQL { "\(wordsOf: kind)" }

    mutating func didInsert(_ id: ItemID, of kind: ItemKind) {
        if Self.kinds.contains(kind), firstNew[kind] == nil { firstNew[kind] = id }
    }

    mutating func willChange(_ names: Set<FieldName>, of id: ItemID, kind: ItemKind, in database: Database) throws {
        guard Self.kinds.contains(kind), !names.isDisjoint(with: kind.textFields),
            id.rawValue < firstNew[kind]?.rawValue ?? .max,
            changed[kind, default: []].insert(id).inserted
        else { return }
        try Self.remove(kind, where: "id = \(id)", in: database)
    }

    /// Must come before rows are removed for good, after ``flush(in:)``.
    static func remove(_ kind: ItemKind, where condition: SQL, in database: Database) throws {
        guard try isCurrent(in: database) else { return }
        let index = table(of: kind)
        try database.run(
            "INSERT INTO \(index) (\(index), rowid, title, text) SELECT 'delete', \(source(kind)) WHERE \(condition)")
    }

    mutating func flush(in database: Database) throws {
        defer { self = SearchIndex() }
        guard try Self.isCurrent(in: database) else { return try Self.rebuild(in: database) }
        for kind in Self.kinds {
            let insertion = Self.insertion(of: kind)
            for id in changed[kind] ?? [] { try database.run("\(insertion) WHERE id = \(id)") }
            if let first = firstNew[kind] { try database.run("\(insertion) WHERE id >= \(first)") }
        }
    }

    private static func isCurrent(in database: Database) throws -> Bool {
        try database.value("SELECT count(*) FROM searchVersion WHERE version = \(Words.version)") == 1
    }

    private static func rebuild(in database: Database) throws {
        for kind in kinds {
            let index = table(of: kind)
            try database.run("INSERT INTO \(index) (\(index)) VALUES ('delete-all')")
            try database.run(insertion(of: kind))
        }
        try database.run("UPDATE searchVersion SET version = \(Words.version)")
    }

    private static func insertion(of kind: ItemKind) -> SQL {
        "INSERT INTO \(table(of: kind)) (rowid, title, text) SELECT \(source(kind))"
    }

    private static func source(_ kind: ItemKind) -> SQL {
        "id, words(title, FALSE), \(kind.indexedText ?? "NULL") FROM \(table: kind)"
    }
}
