import PosternJSON
import PosternMarkup
import PosternModel

/// How each field of a comment is read from WordPress and sent to it.
enum CommentMapping {
    static let sentFields: Set<FieldName> = [.post, .parent, .status, .format, .body]
    static let serverSetFields: Set<FieldName> = [.author, .date]
    static let keys: String = "id,post,parent,author,author_name,date_gmt,status,content"
    private static let statuses: [CommentStatus: String] = [.approved: "approved", .held: "hold", .spam: "spam"]

    /// Nil for a status that Postern does not keep, such as the trash.
    static func content(of row: WordPressRow) -> CommentContent? {
        statuses.first { $0.value == row.text("status") }.map { content(of: row, status: $0.key) }
    }

    static func content(of row: WordPressRow, status: CommentStatus) -> CommentContent {
        var comment = CommentContent()
        comment.post = row.ids("post").first ?? ""
        comment.parent = row.ids("parent").first
        comment.author = row.text("author_name").map(Document.plainText(ofHTML:)).flatMap { $0.isEmpty ? nil : $0 }
        comment.date = row.date("date")
        comment.status = status
        comment.format = .html
        comment.body = row.rawOrRendered("content")
        return comment
    }

    /// - Parameter status: Nil to let the site decide whether the comment is held.
    static func object(creating comment: CommentContent, status: CommentStatus?) throws -> JSONValue {
        var members = [
            JSONValue.Member("post", JSONValue(id: comment.post)),
            JSONValue.Member("parent", JSONValue(id: comment.parent ?? "0")),
            JSONValue.Member("content", .string(try html(of: comment))),
        ]
        if let status { members.append(JSONValue.Member("status", JSONValue(statuses[status]))) }
        return .object(members)
    }

    static func object(changing fields: Set<FieldName>, of comment: CommentContent) throws -> JSONValue {
        var members: [JSONValue.Member] = []
        if fields.contains(.body) { members.append(JSONValue.Member("content", .string(try html(of: comment)))) }
        if fields.contains(.status) { members.append(JSONValue.Member("status", JSONValue(statuses[comment.status]))) }
        return .object(members)
    }

    /// WordPress strips paragraph tags from comments, and goes by empty lines instead.
    static func html(of comment: CommentContent) throws -> String {
        let html = try comment.body.asWordPressBody(from: comment.format, asBlocks: false)
        return comment.format == .markdown ? html.replacing("</p>\n", with: "</p>\n\n") : html
    }
}
