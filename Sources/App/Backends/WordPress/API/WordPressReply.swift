import PosternHTTP
import PosternJSON
import PosternMarkup
import PosternModel
import PosternSync
import PosternText

/// What the REST API answered.
struct WordPressReply {
    let response: HTTPResponse
    private let request: HTTPRequest
    private let json: JSONValue?

    init(_ response: HTTPResponse, to request: HTTPRequest) {
        self.request = request
        let json = EmbeddedJSON.first(in: response.body) { value in
            value.elements != nil || ["id", "code", "uuid", "url", "deleted"].contains { value[$0] != nil }
        }
        // A notice printed before the headers leaves the status at 200, so an error's own is believed.
        var response = response
        if json?["code"] != nil, let status = json?["data"]?["status"]?.integer { response.status = status }
        self.response = response
        self.json = json
    }

    var status: Int { response.status }

    /// Names an error, as `rest_post_invalid_id` does.
    var code: String? { json?["code"]?.text }

    var errorData: JSONValue? { json?["data"] }

    /// Whether WordPress itself, and not something in front of it, says that there is no such item.
    var isMissing: Bool { status == 404 && code?.hasSuffix("_invalid_id") == true }

    var failure: ServerError {
        let server = response.url.origin.name
        // WordPress serves a request with a dead password as anonymous, and then objects to its parameters.
        if errorData?["details"]?["status"]?["code"]?.text == "rest_forbidden_status" {
            return .needsPassword(server: server)
        }
        if code == "comment_flood" { return .busy(server: server, status: status, retryAfter: .seconds(15)) }
        return response.failure(reason: message)
    }

    /// An error in the site's own words.
    var message: String? { json?["message"]?.text.map { Document.plainText(ofHTML: $0).excerpt(limit: 300) } }

    /// The object of a successful reply.
    func object() throws(ServerError) -> JSONValue {
        guard response.isSuccess else { throw failure }
        guard let json, json.elements == nil else { throw unreadable }
        return json
    }

    /// The rows of a successful reply.
    func rows() throws(ServerError) -> [WordPressRow] {
        guard response.isSuccess else { throw failure }
        guard let elements = json?.elements else { throw unreadable }
        let rows = elements.compactMap(WordPressRow.init)
        guard rows.count == elements.count else { throw unreadable }
        return rows
    }

    func row() throws(ServerError) -> WordPressRow {
        guard let row = WordPressRow(try object()) else { throw unreadable }
        return row
    }

    var unreadable: ServerError {
        let start = String(decoding: response.body.prefix(400), as: UTF8.self).excerpt(limit: 80)
        // A reply that hands out a password is never quoted.
        let quotation = request.url.description.contains("application-passwords") ? "" : " It starts: \(start)"
        return response.unreadable(
            "it is not what WordPress sends.\(quotation) A plugin or a cache may be in the way; if the site's "
                + "permalinks have changed, log in again", from: request)
    }
}
