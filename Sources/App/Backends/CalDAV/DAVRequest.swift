import PosternHTTP
import PosternModel
import PosternXML

extension XMLTree.Name {
    static let calendarNamespace: String = "urn:ietf:params:xml:ns:caldav"

    static let principal: Self = .dav("current-user-principal")
    static let home: Self = .caldav("calendar-home-set")
    static let resourceType: Self = .dav("resourcetype")
    static let displayName: Self = .dav("displayname")
    static let privileges: Self = .dav("current-user-privilege-set")
    static let components: Self = .caldav("supported-calendar-component-set")
    static let syncToken: Self = .dav("sync-token")
    static let collectionTag: Self = Self("getctag", in: "http://calendarserver.org/ns/")
    static let entityTag: Self = .dav("getetag")
    static let contentType: Self = .dav("getcontenttype")
    static let calendarData: Self = .caldav("calendar-data")

    static func dav(_ local: String) -> Self { Self(local, in: "DAV:") }
    static func caldav(_ local: String) -> Self { Self(local, in: calendarNamespace) }
}

/// The requests of WebDAV and CalDAV that have an XML body.
struct DAVRequest {
    let method: String
    let depth: Int?
    let body: String

    private init(_ method: String, depth: Int?, root: String, _ content: String) {
        self.method = method
        self.depth = depth
        let namespaces = "xmlns=\"DAV:\" xmlns:c=\"\(XMLTree.Name.calendarNamespace)\""
        body = "<?xml version=\"1.0\" encoding=\"utf-8\"?><\(root) \(namespaces)>\(content)</\(root)>"
    }

    static func properties(_ names: [XMLTree.Name], depth: Int) -> DAVRequest {
        DAVRequest("PROPFIND", depth: depth, root: "propfind", asking(for: names))
    }

    static func changes(since token: String) -> DAVRequest {
        let content = "<sync-token>\(token.xmlEscaped)</sync-token><sync-level>1</sync-level>"
        return DAVRequest(
            "REPORT", depth: 0, root: "sync-collection", content + asking(for: [.entityTag, .contentType]))
    }

    static func objects(at paths: some Sequence<String>) -> DAVRequest {
        let content = asking(for: [.entityTag, .calendarData]) + paths.map { "<href>\($0.xmlEscaped)</href>" }.joined()
        return DAVRequest("REPORT", depth: nil, root: "c:calendar-multiget", content)
    }

    /// Finds the to-dos whose UID contains this one.
    static func search(uid: String) -> DAVRequest {
        let filter = """
            <c:filter><c:comp-filter name="VCALENDAR"><c:comp-filter name="VTODO"><c:prop-filter name="UID">\
            <c:text-match collation="i;octet">\(uid.xmlEscaped)</c:text-match>\
            </c:prop-filter></c:comp-filter></c:comp-filter></c:filter>
            """
        return DAVRequest("REPORT", depth: 1, root: "c:calendar-query", asking(for: [.entityTag]) + filter)
    }

    static func newList(named name: String) -> DAVRequest {
        let content = """
            <set><prop><displayname>\(name.xmlEscaped)</displayname><c:supported-calendar-component-set>\
            <c:comp name="VTODO"/></c:supported-calendar-component-set></prop></set>
            """
        return DAVRequest("MKCALENDAR", depth: nil, root: "c:mkcalendar", content)
    }

    func addressed(to url: HTTPURL) -> HTTPRequest {
        let type = HTTPHeader(name: "Content-Type", value: "application/xml; charset=utf-8")
        let depths = depth.map { [HTTPHeader(name: "Depth", value: String($0))] } ?? []
        return HTTPRequest(method, url, headers: [type] + depths, body: Array(body.utf8))
    }

    private static func asking(for names: [XMLTree.Name]) -> String {
        "<prop>" + names.map { "<\($0.local) xmlns=\"\($0.namespace)\"/>" }.joined() + "</prop>"
    }
}
