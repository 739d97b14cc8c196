import PosternModel

public struct AuthorWriter {
    let database: Database

    /// Adds the author, or updates the one who has the same id.
    public func save(_ author: Author, in account: AccountID) throws {
        try database.run(
            """
            INSERT INTO authors (account, id, name, username, email)
            VALUES (\(account), \(author.id), \(author.name), \(author.username), \(author.email))
            ON CONFLICT DO UPDATE SET name = excluded.name, username = excluded.username, email = excluded.email
            WHERE (name, username, email) IS NOT (excluded.name, excluded.username, excluded.email)
            """)
    }
}
