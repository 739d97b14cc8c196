import PosternHTTP
import PosternModel
import PosternSync
import PosternXML

/// Finds the folder that holds a user's lists, by way of their principal.
struct CalDAVDiscovery {
    let session: ServerSession
    let connection: Connection

    static func startingPoints(of connection: Connection) throws -> [HTTPURL] {
        let server = try ServerSession.url(connection.server)
        // What was pasted may be the address of a page, such as that of the server's own to-do app.
        let sites = server.path.isEmpty ? [server] : [server, HTTPURL(origin: server.origin)]
        return [server.appending("")] + sites.map { $0.appending(".well-known", "caldav") }
    }

    /// For the address of a list that lies outside that folder, the list itself.
    func home() async throws -> HTTPURL {
        var refusal: ServerError?
        for url in try Self.startingPoints(of: connection) {
            do {
                if let home = try await home(from: url) { return home }
            } catch let error as ServerError where error.concernsOneItem {
                refusal = refusal ?? error
            }
        }
        throw try refusal ?? ServerError.unknownServer(server: ServerSession.url(connection.server).origin.name)
    }

    private func home(from url: HTTPURL) async throws -> HTTPURL? {
        guard let (start, row) = try await describe(url) else { return nil }
        var home = try link(.home, in: row, from: start)
        if try await isDoubtful(home, namedBy: row, at: start),
            let principal = try link(.principal, in: row, from: start),
            let (base, row) = try await describe(principal)
        {
            home = try link(.home, in: row, from: base) ?? home
        }
        // Vikunja answers for its principal with the row of its home.
        let isList = row.isCalendar && row.path == start.resourcePath
        return isList && TaskList.path(holding: row.path) != home?.resourcePath ? start : home
    }

    /// Whether to ask the principal instead. In Vikunja every folder names itself as the home, even one with no lists.
    private func isDoubtful(_ home: HTTPURL?, namedBy row: Multistatus.Row, at url: HTTPURL) async throws -> Bool {
        guard let home else { return true }
        guard home.resourcePath == url.resourcePath else { return false }
        if row.isCalendar { return true }
        let client = DAVClient(session: session, origin: url.origin)
        let listing = try await client.optional {
            try await client.ask(.properties([.resourceType], depth: 1), of: row.path)
        }
        return listing?.rows.contains(where: \.isCalendar) == false
    }

    /// Nil when there is no WebDAV resource at the address.
    private func describe(_ url: HTTPURL) async throws -> (HTTPURL, Multistatus.Row)? {
        let request = DAVRequest.properties([.resourceType, .principal, .home], depth: 0).addressed(to: url)
        let response = try await session.send(request)
        if response.status == 401 || response.status == 403 || response.status >= 502 { throw response.davFailure }
        guard response.status == 207 else { return nil }
        return try Multistatus(response, to: request).rows.first.map { (response.url, $0) }
    }

    /// The password goes only to the server that the person named.
    private func link(_ name: XMLTree.Name, in row: Multistatus.Row, from base: HTTPURL) throws -> HTTPURL? {
        guard let url = row[name]?[.dav("href")].flatMap({ base.resolving($0.text.trimmed) }) else { return nil }
        // Behind a proxy, a server may be wrong about its own scheme and port.
        guard url.origin.host == base.origin.host else {
            throw ServerError.refused(
                server: base.origin.name, status: 207,
                reason: "it keeps the lists at \(url.origin). If you trust that server, log in there instead.")
        }
        return base.resolving(url.resourcePath + "/")
    }
}
