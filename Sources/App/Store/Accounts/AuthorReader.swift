import PosternModel

public struct AuthorReader {
    let database: Database

    /// In the order of their names.
    public func all(in account: AccountID) throws -> [Author] {
        try database.all("SELECT id, name, username, email FROM authors WHERE account = \(account) ORDER BY name") {
            Author(id: try $0.next(), name: try $0.next(), username: try $0.next(), email: try $0.next())
        }
    }
}
