import Foundation

/// The answers to PROPFIND and REPORT.
extension NextcloudCalendar {
    private static let tokenPrefix: String = "http://sabre.io/ns/sync/"

    var properties: [String: String] {
        let writing = access == .reader ? [] : ["write", "write-content", "bind", "unbind"]
        let privileges = (["read", "write-properties"] + writing).map { "<d:privilege><d:\($0)/></d:privilege>" }
        var properties = Nextcloud.folder(isTrashed ? "<nc:deleted-calendar/>" : "<k:calendar/>")
        properties["d:displayname"] = name
        properties["k:supported-calendar-component-set"] = MockDAV.components([component])
        properties["d:current-user-privilege-set"] = privileges.joined()
        properties["d:sync-token"] = token
        properties["cs:getctag"] = token
        return properties
    }

    func list(at path: String, for request: LoopbackRequest) throws(SabreError) -> LoopbackReply {
        let visible = objects.filter { object in
            !object.isTrashed && (access == .owner || object.properties[todo: "CLASS"]?.value != "PRIVATE")
        }
        func rows(where isWanted: (NextcloudObject) -> Bool) -> String {
            visible.filter(isWanted).map { row(of: $0, in: path, for: request) }.joined()
        }
        if request.method == "PROPFIND" {
            let own = MockDAV.row(path, properties, for: request)
            return CalDAVServer.multistatus(own + rows { _ in request.headers["depth"] == "1" })
        }
        if let old = MockDAV.texts(of: "sync-token", in: request.text).first {
            guard let number = Int(old.trimmingPrefix(Self.tokenPrefix)), number > 0 else {
                throw SabreError(403, "Invalid or unknown sync token", condition: "<d:valid-sync-token/>")
            }
            let changed = Set(changes.dropFirst(number - 1))
            let gone = changed.subtracting(texts.keys).map { CalDAVServer.row(path + $0, status: 404) }
            let ending = "<d:sync-token>\(token)</d:sync-token>"
            return CalDAVServer.multistatus(rows { changed.contains($0.name) } + gone.joined() + ending)
        }
        if let uid = MockDAV.texts(of: "c:text-match", in: request.text).first {
            return CalDAVServer.multistatus(rows { $0.uid?.contains(uid) == true })
        }
        // A multiget gives no row for what is missing.
        let paths = MockDAV.texts(of: "href", in: request.text).compactMap(\.removingPercentEncoding)
        return CalDAVServer.multistatus(rows { paths.contains(path + $0.name) })
    }

    private var token: String { Self.tokenPrefix + String(changes.count + 1) }

    private func row(of object: NextcloudObject, in path: String, for request: LoopbackRequest) -> String {
        let properties = [
            "d:resourcetype": "", "d:getetag": object.tag,
            "d:getcontenttype": "text/calendar; charset=utf-8; component=\(object.component.lowercased())",
            "k:calendar-data": MockDAV.escaped(object.text(for: access)),
        ]
        return MockDAV.row(path + object.name, properties, for: request)
    }
}
