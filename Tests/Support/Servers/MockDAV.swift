import Foundation

/// The parts of WebDAV that the mocks of CalDAV servers share.
enum MockDAV {
    /// The answer to a request that does not come from `sam` with `secret`; nil for one that does.
    static func challenge(to request: LoopbackRequest, realm: String) -> LoopbackReply? {
        if request.headers["authorization"] == "Basic " + Data("sam:secret".utf8).base64EncodedString() { return nil }
        return LoopbackReply(status: 401, headers: ["WWW-Authenticate": "Basic realm=\"\(realm)\""])
    }

    /// A row of a 207 reply, with those of the properties that the request asks for.
    ///
    /// - Parameter properties: XML, by a name with the prefix `d`, `k` or `cs`.
    static func row(_ href: String, _ properties: [String: String], for request: LoopbackRequest) -> String {
        let asked = properties.filter { request.text.contains("<\($0.key.drop { $0 != ":" }.dropFirst()) ") }
        return """
            <d:response xmlns:cs="http://calendarserver.org/ns/" xmlns:nc="http://nextcloud.com/ns">\
            <d:href>\(href)</d:href><d:propstat><d:prop>\(asked.map { "<\($0)>\($1)</\($0)>" }.joined())</d:prop>\
            <d:status>HTTP/1.1 200 OK</d:status></d:propstat></d:response>
            """
    }

    static func link(_ path: String) -> String { "<d:href>\(path)</d:href>" }

    static func components(_ names: [String]) -> String { names.map { "<k:comp name=\"\($0)\"/>" }.joined() }

    static func escaped(_ text: String) -> String { text.replacing("&", with: "&amp;").replacing("<", with: "&lt;") }

    /// The text in each element of this name.
    static func texts(of element: String, in body: String) -> [String] {
        body.components(separatedBy: "</\(element)>").dropLast().map { $0.components(separatedBy: ">").last ?? "" }
    }

    /// Whether the conditions of a write hold for a resource with this ETag, which is nil if there is none.
    static func conditionsHold(_ request: LoopbackRequest, tag: String?) -> Bool {
        if let expected = request.headers["if-match"] { return expected == tag }
        return request.headers["if-none-match"] != "*" || tag == nil
    }
}
