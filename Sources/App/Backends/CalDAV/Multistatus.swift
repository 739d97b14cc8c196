import FoundationEssentials
import PosternHTTP
import PosternModel
import PosternSync
import PosternText
import PosternXML

/// A 207 reply: a row for each resource, each of which may have failed on its own.
struct Multistatus {
    struct Row {
        /// Spelled as `HTTPURL.resourcePath` does.
        let path: String
        /// 200 if any property was found.
        let status: Int
        /// Those that were found.
        let properties: [XMLTree]

        subscript(name: XMLTree.Name) -> XMLTree? { properties.first { $0.name == name } }

        /// Some releases of Vikunja call every folder a calendar, even the one that they call a principal.
        var isCalendar: Bool {
            self[.resourceType]?[.caldav("calendar")] != nil && self[.resourceType]?[.dav("principal")] == nil
        }

        /// Nil for one that is missing or empty.
        func text(of name: XMLTree.Name) -> String? { self[name].map(\.text.trimmed).flatMap { $0.isEmpty ? nil : $0 } }
    }

    /// The address that answered.
    let url: HTTPURL
    let rows: [Row]
    let token: String?
    /// The server's clock as it answered.
    let date: Date?

    /// - Throws: `ServerError`, for any other reply too.
    init(_ response: HTTPResponse, to request: HTTPRequest) throws {
        guard response.isSuccess else { throw response.davFailure }
        let root: XMLTree
        do {
            root = try XMLTree.parse(response.body)
        } catch {
            throw response.unreadable(error.description.dropLast(), from: request)
        }
        guard root.name == .dav("multistatus") else {
            throw response.unreadable("it is no WebDAV listing", from: request)
        }
        url = response.url
        date = response.date
        token = root[.syncToken]?.text.trimmed.settled(at: response.date)
        rows = try root.children(named: .dav("response")).flatMap { row in
            let groups = row.children(named: .dav("propstat"))
            let found = groups.filter { $0.status == 200 }
            // A resource that has none of the properties is there all the same.
            let status =
                row.status.flatMap { $0 == 200 ? nil : $0 }
                ?? (found.isEmpty ? groups.compactMap(\.status).first { $0 != 404 } : nil)
            let properties = found.flatMap { $0[.dav("prop")]?.children ?? [] }
            return try row.children(named: .dav("href")).map { href in
                guard let url = response.url.resolving(href.text.trimmed) else {
                    throw response.unreadable("“\(href.text.excerpt(limit: 60))” is no address", from: request)
                }
                return Row(path: url.resourcePath, status: status ?? 200, properties: properties)
            }
        }
    }

    /// The row of the resource that was asked about.
    var ownRow: Row? { rows.first { [path = url.resourcePath] in $0.path == path } }

    /// The other rows of a listing that is surely whole, so that what it lacks is gone.
    func members() throws -> [Row] {
        let path = url.resourcePath
        // Vikunja lists the lists alone. With no row at all, the reply could be about anything.
        let holdsOnlyLists =
            !rows.isEmpty && rows.allSatisfy { $0.isCalendar && TaskList.path(holding: $0.path) == path }
        if holdsOnlyLists { return rows }
        guard let status = rows.first(where: { $0.path == path && $0.status != 200 })?.status ?? ownRow?.status else {
            throw ServerError.badReply(
                server: url.origin.name, problem: "the listing of \(url.path) leaves out the folder itself.")
        }
        guard status == 200 else {
            throw HTTPResponse(url: url, status: status).failure(reason: "it cannot list \(url.path).")
        }
        return rows.filter { $0.path != path }
    }
}

extension XMLTree {
    /// The code in `<status>HTTP/1.1 404 Not Found</status>`.
    var status: Int? { self[.dav("status")]?.text.split(separator: " ").dropFirst().first.flatMap { Int($0.trimmed) } }

    /// This element and all below it.
    var descendants: [XMLTree] { [self] + children.flatMap(\.descendants) }
}

extension HTTPURL {
    /// The path in one spelling, with no slash at its end. Servers encode one name differently from reply to reply.
    var resourcePath: String { path.split(separator: "/").map { "/" + $0.percentNormalised }.joined() }
}

extension String {
    /// This sync token or stamp, unless it can stay the same through another change.
    ///
    /// SOGo's is the second of the last change. While that second lasts, a further change would not show in it.
    func settled(at serverTime: Date?) -> String? {
        guard let second = Int(self), abs(Double(second) - (serverTime ?? .now).timeIntervalSince1970) <= 2 else {
            return self
        }
        return nil
    }
}
