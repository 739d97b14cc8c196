import PosternModel

/// The categories and tags that an account's site had at the last sync.
public struct TermReader {
    let database: Database

    public func all(in account: AccountID) throws -> [Term] {
        try database.all("SELECT kind, id, name FROM terms WHERE account = \(account) ORDER BY name COLLATE NOCASE") {
            Term(try $0.next(), id: try $0.next(), name: try $0.next())
        }
    }

    /// The names that the account's posts have, sorted. It reads every post's heading.
    public func usedNames(of kind: Term.Kind, in account: AccountID) throws -> [String] {
        let field: FieldName = kind == .tag ? .tags : .categories
        let lists = try database.all(
            "SELECT DISTINCT \(column: field) FROM posts WHERE account = \(account) AND NOT deleted"
        ) { try $0.next([String].self) }
        return Set(lists.joined()).sortedIgnoringCase()
    }
}

extension Reader {
    public var terms: TermReader { TermReader(database: database) }
}
