import PosternHTTP
import PosternJSON
import PosternSync
import PosternText

/// What REST servers mean by their replies.
extension HTTPResponse {
    /// Whether the body starts as JSON does. Servers label their replies too loosely to go by Content-Type.
    var looksLikeJSON: Bool {
        firstMark.map { "[{\"".utf8.contains($0) } ?? false
    }

    /// The server's own words for a failure: a bare JSON string, or the usual keys of an object.
    var message: String? {
        // An error page that is not JSON is common, and simply has no message.
        guard let value = try? JSONValue(parsing: body) else { return nil }
        let keys = ["error", "message", "detail", "hint", "how_to_get_one"]
        let parts = ([value, value["error"]?["message"]] + keys.map { value[$0] }).compactMap { $0?.text }
        return parts.isEmpty ? nil : parts.joined(separator: " – ").excerpt(limit: 300)
    }

    /// Whether the server wants an API key, which no password can make up for.
    var demandsAPIKey: Bool {
        [400, 401, 403].contains(status) && message?.lowercased().filter(\.isLetter).contains("apikey") == true
    }

    /// The reply as a refusal in the server's own words.
    var refusal: ServerError {
        let hint = demandsAPIKey ? " (log in with --header 'x-api-key: KEY')" : ""
        return .refused(server: url.origin.name, status: status, reason: message.map { $0 + hint })
    }

    /// Throws unless this is a success, and one that no web page has taken the place of.
    func expectJSON(from request: HTTPRequest) throws(ServerError) {
        guard isSuccess else { throw restFailure }
        guard firstMark == UInt8(ascii: "<") else { return }
        throw unreadable(
            "it is a web page, not JSON. Check the address, and whether this network wants you to sign in",
            from: request)
    }

    private var firstMark: UInt8? { body.first { $0 > UInt8(ascii: " ") && $0 < 0x80 } }

    var restFailure: ServerError { demandsAPIKey ? refusal : failure(reason: message) }

    /// Whether this is how json-server-auth answers for a list in which the user owns nothing.
    var withholdsList: Bool { status == 403 && looksLikeJSON && !demandsAPIKey }
}
