import Foundation

extension CalDAVServer.State {
    mutating func answer(_ request: LoopbackRequest) -> LoopbackReply {
        if request.path == "/.well-known/caldav" { return .redirect(to: "/dav/", status: 301) }
        if request.path == "/" { return .html("<p>Welcome", status: 405) }
        if let challenge = MockDAV.challenge(to: request, realm: "lists") { return challenge }
        let path = Self.decoded(request.path)
        switch request.method {
        case "PROPFIND": return describe(path, isDeep: request.headers["depth"] == "1")
        case "REPORT": return report(request.text, of: path)
        case "GET":
            return objects[path].map { LoopbackReply(headers: header(for: $0), body: Data($0.utf8)) }
                ?? LoopbackReply(status: 404)
        case "MKCALENDAR":
            lists[path] = CalDAVServer.List(MockDAV.texts(of: "displayname", in: request.text).joined())
            return LoopbackReply(status: 201)
        default: return write(request, at: path)
        }
    }

    private mutating func write(_ request: LoopbackRequest, at path: String) -> LoopbackReply {
        guard let expected = request.headers["if-match"] ?? request.headers["if-none-match"] else {
            return LoopbackReply(status: 428)
        }
        guard expected == objects[path].map(Self.tag) ?? "*" else { return LoopbackReply(status: 412) }
        guard request.method == "PUT" else {
            objects[path] = nil
            return LoopbackReply(status: 204)
        }
        let text = request.text
        let dates = text.matches(of: /\n(?:DUE|DTSTART)(;[^:]*)?:(\d{8}T?)/.matchingSemantics(.unicodeScalar))
        if dates.contains(where: { !$0.2.hasSuffix("T") && $0.1 != ";VALUE=DATE" }) {
            return LoopbackReply(status: 415)
        }
        if text.contains("TZID="), !text.contains("BEGIN:VTIMEZONE") { return LoopbackReply(status: 403) }
        objects[path] = text
        return LoopbackReply(status: 201, headers: header(for: text))
    }

    private mutating func describe(_ path: String, isDeep: Bool) -> LoopbackReply {
        if lists[path] != nil {
            let members = isDeep ? members(of: path).map { row($0, "<d:getetag>\(Self.tag(of: $1))</d:getetag>") } : []
            return CalDAVServer.multistatus(listRow(path) + members.joined())
        }
        guard path == "/sam" || path == "/dav" else { return LoopbackReply(status: 404) }
        let home = path == "/sam" ? "<k:calendar-home-set><d:href>/sam/</d:href></k:calendar-home-set>" : ""
        let own = row(path + "/", "<d:resourcetype><d:collection/></d:resourcetype>\(Self.principal)\(home)")
        return CalDAVServer.multistatus(own + (isDeep && !hidesLists ? lists.keys.map { listRow($0) }.joined() : ""))
    }

    private mutating func report(_ body: String, of list: String) -> LoopbackReply {
        let current = members(of: list)
        var paths = MockDAV.texts(of: "href", in: body).map(Self.decoded)
        var ending = ""
        if let old = MockDAV.texts(of: "sync-token", in: body).first {
            guard let before = tokens[old] else { return LoopbackReply(status: 403) }
            paths = Set(before.keys).union(current.keys).filter { before[$0] != current[$0] }
            ending = token(of: list)
        } else if let uid = MockDAV.texts(of: "c:text-match", in: body).first {
            paths = current.filter { $0.value.contains("UID:\(uid)") }.map(\.key)
        }
        let rows = paths.map { path in
            guard let text = current[path] else { return CalDAVServer.row(href(path), status: 404) }
            let data = "<k:calendar-data>\(MockDAV.escaped(text))</k:calendar-data>"
            return row(path, "<d:getetag>\(Self.tag(of: text))</d:getetag>" + (body.contains("multiget") ? data : ""))
        }
        return CalDAVServer.multistatus(rows.joined() + ending)
    }

    private mutating func listRow(_ path: String) -> String {
        guard let list = lists[path] else { return "" }
        let privileges = (list.isReadOnly ? ["read"] : ["read", "write"]).map {
            "<d:privilege><d:\($0)/></d:privilege>"
        }
        let properties = """
            <d:resourcetype><d:collection/><k:calendar/></d:resourcetype><d:displayname>\(list.name)</d:displayname>
            <k:supported-calendar-component-set>\(MockDAV.components(list.components))
            </k:supported-calendar-component-set>\(Self.principal)\(offersTokens ? token(of: path) : "")
            <d:current-user-privilege-set>\(privileges.joined())</d:current-user-privilege-set>
            """
        return row(path + "/", properties)
    }

    /// As in Xandikos, a list that returns to an earlier state has its earlier token again.
    private mutating func token(of list: String) -> String {
        let current = members(of: list)
        tokens[String(current.hashValue)] = current
        return "<d:sync-token>\(current.hashValue)</d:sync-token>"
    }

    private func members(of list: String) -> [String: String] { objects.filter { $0.key.hasPrefix(list + "/") } }

    private func row(_ path: String, _ properties: String) -> String {
        """
        <d:response><d:href>\(href(path))</d:href><d:propstat><d:prop>\(properties)</d:prop>\
        <d:status>HTTP/1.1 200 OK</d:status></d:propstat></d:response>
        """
    }

    private func href(_ path: String) -> String {
        let plain = path.replacing(" ", with: "%20")
        return encodesLittle ? plain : plain.replacing("@", with: "%40")
    }

    private func header(for text: String) -> [String: String] {
        ["ETag": compresses ? Self.tag(of: text).dropLast() + "-gzip\"" : Self.tag(of: text)]
    }

    private static let principal: String = "<d:current-user-principal><d:href>/sam/</d:href></d:current-user-principal>"

    private static func tag(of text: String) -> String { "\"\(text.hashValue)\"" }

    private static func decoded(_ path: String) -> String {
        path.split(separator: "/").map { "/" + ($0.removingPercentEncoding ?? "").replacing("/", with: "%2F") }.joined()
    }
}
