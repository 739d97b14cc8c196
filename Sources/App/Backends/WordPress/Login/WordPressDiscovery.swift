import PosternHTTP
import PosternModel
import PosternSync

/// Finds a site's REST API from any of its addresses.
struct WordPressDiscovery {
    private static let rootEndings = ["/index.php?rest_route=/", "/?rest_route=/", "/index.php/wp-json/", "/wp-json/"]

    let client: any HTTPClient

    /// The connection with the site's own address and its API; nil if this is not WordPress.
    func find(_ connection: Connection) async throws -> Connection? {
        let server = try ServerSession.url(connection.server)
        let home = try await ServerSession(client: client, connection: connection).send(HTTPRequest("HEAD", server))
        if let announced = Self.announcedRoot(in: home) {
            guard Self.isSameSite(announced.origin, as: server.origin) else {
                throw ServerError.refused(
                    server: server.origin.name, status: home.status,
                    reason: "it says that the site is at \(announced.origin). If you trust that, log in there instead.")
            }
            if let found = try await probe(announced, for: connection) { return found }
        }
        var site = connection.server
        for page in ["/wp-admin", "/wp-login.php", "/wp-json"] {
            if let range = site.firstRange(of: page) { site = String(site[..<range.lowerBound]) }
        }
        for root in ["/?rest_route=/", "/wp-json/"].compactMap({ HTTPURL(site + $0) }) {
            if let found = try await probe(root, for: connection) { return found }
        }
        return nil
    }

    private func probe(_ root: HTTPURL, for connection: Connection) async throws -> Connection? {
        var found = connection
        let address = root.description
        found.apiRoot = address
        found.server =
            Self.rootEndings.first(where: address.hasSuffix).map { String(address.dropLast($0.count)) }
            ?? root.origin.description
        let api = WordPressAPI(session: ServerSession(client: client, connection: found), root: root)
        let reply = try await api.send("GET", "posts", ["per_page": "1", "_fields": "id"])
        let isListing = reply.response.isSuccess && reply.response.headers["X-WP-Total"] != nil
        // Some sites open their API only to those who are logged in.
        let isGuarded = [401, 403].contains(reply.status) && reply.code?.contains("rest_") == true
        return (isListing || isGuarded) && reply.response.url.origin == root.origin ? found : nil
    }

    private static func announcedRoot(in response: HTTPResponse) -> HTTPURL? {
        let links = response.headers.values(of: "Link").flatMap { $0.split(separator: "<") }
        let address = links.first { $0.contains("https://api.w.org/") }.map { String($0.prefix { $0 != ">" }) }
        return address.flatMap { response.url.resolving($0.hasSuffix("/") ? $0 : $0 + "/") }
    }

    /// A password may go where the person sent it, with or without `www`, and by a safer scheme but not a worse.
    private static func isSameSite(_ origin: HTTPOrigin, as typed: HTTPOrigin) -> Bool {
        origin.host.trimmingPrefix("www.") == typed.host.trimmingPrefix("www.") && origin.port == typed.port
            && (origin.isSecure || !typed.isSecure)
    }
}
