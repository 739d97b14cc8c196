import Foundation

/// A refusal as sabre/dav, on which Nextcloud is built, sends it.
struct SabreError: Error {
    static let notFound: SabreError = SabreError(404, "Node could not be found")
    static let noParent: SabreError = SabreError(409, "Files cannot be created in non-existent collections")

    let reply: LoopbackReply

    /// - Parameter condition: The element that names the rule that was broken.
    init(_ status: Int, _ message: String, condition: String = "") {
        let body = """
            <d:error xmlns:d="DAV:" xmlns:s="http://sabredav.org/ns" xmlns:k="urn:ietf:params:xml:ns:caldav">\
            <s:exception>Sabre\\DAV\\Exception</s:exception><s:message>\(message)</s:message>\(condition)</d:error>
            """
        reply = LoopbackReply(status: status, body: Data(body.utf8))
    }
}
