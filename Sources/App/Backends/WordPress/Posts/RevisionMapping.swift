import PosternMarkup
import PosternModel

/// How a post's revisions are read from WordPress.
enum RevisionMapping {
    /// Revisions take no nested names, such as `content.raw`.
    static let keys: String = "id,author,date_gmt,title,content"

    static func revisions(of rows: [WordPressRow], on site: WordPressSite) async throws -> [Revision] {
        let authors = try await site.names(ofUsers: rows.flatMap { $0.ids("author") })
        return rows.map { row in
            Revision(
                id: row.id, date: row.date("date"), author: row.ids("author").first.flatMap { authors[$0] },
                title: Document.plainText(ofHTML: row.rawOrRendered("title")), body: row.rawOrRendered("content"),
                format: .html)
        }
    }
}
