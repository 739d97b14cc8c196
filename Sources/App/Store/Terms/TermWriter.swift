import PosternModel

/// Keeps the categories and tags of an account's site.
public struct TermWriter {
    let database: Database

    public func replaceAll(with terms: [Term], in account: AccountID) throws {
        try database.run("DELETE FROM terms WHERE account = \(account)")
        for term in terms {
            try database.run("INSERT OR REPLACE INTO terms VALUES (\(account), \(term.kind), \(term.id), \(term.name))")
        }
    }
}

extension Transaction {
    public var terms: TermWriter { TermWriter(database: database) }
}
