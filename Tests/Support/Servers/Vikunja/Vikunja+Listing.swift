import Foundation

/// The answers to PROPFIND and REPORT.
extension Vikunja {
    private static let home: String = "/dav/projects"
    private static let principal: String = "/dav/principals/sam/"

    /// Answers for the folders above the projects.
    func describeFolder(for request: LoopbackRequest) -> LoopbackReply {
        let type = callsEveryFolderACalendar ? "<k:calendar/>" : ""
        let rows: [String]
        switch request.segments {
        case ["dav"]:
            rows = [MockDAV.row("/dav", folder("/dav", type + "<d:principal/>", user: Self.principal), for: request)]
        case [".well-known", "caldav"], ["dav", "principals", "sam"]:
            // The row is the home's, though the request was not about that.
            rows = [MockDAV.row(Self.home, folder(Self.home, type, user: Self.principal), for: request)]
        case ["dav", "projects"] where request.headers["depth"] == "1":
            rows = projects.keys.map { row(ofProject: $0, for: request) }
        case ["dav", "projects"]:
            rows = [MockDAV.row(Self.home, folder(Self.home, type), for: request)]
        default:
            return LoopbackReply(status: 404)
        }
        return CalDAVServer.multistatus(rows.joined())
    }

    func list(_ project: Int, for request: LoopbackRequest) -> LoopbackReply {
        let tasks = tasks(in: project)
        func rows(_ tasks: [VikunjaTask]) -> String { tasks.map { row(of: $0, in: project, for: request) }.joined() }
        if request.method == "PROPFIND" {
            let members = request.headers["depth"] == "1" ? rows(tasks) : ""
            return CalDAVServer.multistatus(row(ofProject: project, for: request) + members)
        }
        if let old = MockDAV.texts(of: "sync-token", in: request.text).first {
            // The real one adds the tasks that were deleted since, but not those that moved out.
            let second = old.firstMatch(of: /-(\d{10})/).flatMap { TimeInterval($0.1) } ?? 0
            let changed = tasks.filter { $0.updated.timeIntervalSince1970 > second }
            return CalDAVServer.multistatus(rows(changed) + "<d:sync-token>data:,\(tag(of: project))</d:sync-token>")
        }
        guard request.text.contains("calendar-multiget") else {
            // A query's filter is ignored, and an empty project answers with itself.
            return CalDAVServer.multistatus(tasks.isEmpty ? row(ofProject: project, for: request) : rows(tasks))
        }
        // An address must be spelled just as Vikunja spells it.
        let answers = MockDAV.texts(of: "href", in: request.text).map { href in
            tasks.first { path(of: $0, in: project) == href }.map { rows([$0]) } ?? CalDAVServer.row(href, status: 404)
        }
        return CalDAVServer.multistatus(answers.joined())
    }

    /// Every folder names itself as the home.
    private func folder(_ path: String, _ type: String, user: String = Self.home + "/") -> [String: String] {
        [
            "d:resourcetype": "<d:collection/>" + type, "d:current-user-principal": MockDAV.link(user),
            "k:calendar-home-set": MockDAV.link(path),
            "k:supported-calendar-component-set": MockDAV.components(["VCALENDAR", "VTODO"]),
        ]
    }

    private func path(of task: VikunjaTask, in project: Int) -> String { "\(Self.home)/\(project)/\(task.uid).ics" }

    private func tag(of project: Int) -> String {
        "\"\(project)-\(Int(projects[project]?.updated.timeIntervalSince1970 ?? 0))\""
    }

    private func row(ofProject project: Int, for request: LoopbackRequest) -> String {
        let path = "\(Self.home)/\(project)"
        var properties = folder(path, "<k:calendar/>")
        properties["d:displayname"] = projects[project].map { MockDAV.escaped($0.title) }
        properties["d:getetag"] = tag(of: project)
        properties["cs:getctag"] = tag(of: project)
        properties["d:sync-token"] = "data:," + tag(of: project)
        return MockDAV.row(path, properties, for: request)
    }

    private func row(of task: VikunjaTask, in project: Int, for request: LoopbackRequest) -> String {
        let properties = [
            "d:resourcetype": "", "d:getetag": task.tag, "d:getcontenttype": "text/calendar; component=vcalendar",
            "k:calendar-data": MockDAV.escaped(text(of: task)),
        ]
        return MockDAV.row(path(of: task, in: project), properties, for: request)
    }
}
