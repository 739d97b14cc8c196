import PosternJSON
import PosternMarkup
import PosternModel

/// How each field of a comment is read from WordPress and sent to it.
enum CommentMapping {
    static let sentFields: Set<FieldName> = [.post, .parent, .status, .format, .body]
    static let serverSetFields: Set<FieldName> = [.author, .email, .site, .ip, .date]
    static let keys: String =
        "id,post,parent,author,author_name,author_email,author_url,author_ip,date_gmt,status,content"
    private static let statuses: [CommentStatus: String] = [.approved: "approved", .held: "hold", .spam: "spam"]

    /// Nil for a status that Postern does not keep, such as the trash.
    static func content(of row: WordPressRow) -> CommentContent? {
        statuses.first { $0.value == row.text("status") }.map { content(of: row, status: $0.key) }
    }

    static func content(of row: WordPressRow, status: CommentStatus) -> CommentContent {
        var comment = CommentContent()
        comment.post = row.ids("post").first ?? ""
        comment.parent = row.ids("parent").first
        comment.author = row.text("author_name").flatMap(line)
        comment.email = row.text("author_email").flatMap(line)
        comment.site = row.text("author_url").flatMap(line)
        comment.ip = row.text("author_ip").flatMap(line)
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

    static func html(of comment: CommentContent) throws -> String {
        guard comment.format == .markdown, let html = CommentHTML.html(from: comment.body) else {
            return try comment.body.asWordPressBody(from: comment.format)
        }
        return html
    }

    /// Nil if the site gives an empty text.
    private static func line(_ html: String) -> String? {
        let text = Document.plainText(ofHTML: html)
        return text.isEmpty ? nil : text
    }
}
