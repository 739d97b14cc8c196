import Foundation

public typealias VikunjaServer = StatefulServer<Vikunja>

/// Vikunja's CalDAV, as far as Postern uses it. Its user is `sam`, with `secret`.
///
/// It follows `pkg/routes/caldav` and `pkg/caldav` of go-vikunja/vikunja, whose storage was read at 056810b7, and the
/// caldav-go library under them.
public struct Vikunja: ServerState {
    public struct Project: Sendable {
        public var title: String
        /// No listing shows it.
        public var isReadOnly: Bool = false
        /// When a task in it was last written. One that moves out does not count.
        var updated: Date = Date(timeIntervalSince1970: 1_790_000_000)

        public init(_ title: String) { self.title = title }
    }

    /// The favourites have the number -1, and saved filters those below it.
    public var projects: [Int: Project] = [1: Project("Inbox"), -1: Project("Favorites"), -2: Project("All tasks")]
    /// The server's clock, which moves only by `secondsPerRequest` or when it is set.
    public var now: Date = Date(timeIntervalSince1970: 1_800_000_000)
    public var secondsPerRequest: TimeInterval = 0
    /// Whether even the home and the principal claim to be calendars, as with older releases of caldav-go.
    public var callsEveryFolderACalendar: Bool = false
    public private(set) var tasks: [VikunjaTask] = []
    private var lastID: Int = 0

    public init() {}

    /// Adds a task, or replaces the one with its UID.
    public mutating func save(_ task: VikunjaTask) {
        var saved = task
        saved.updated = now
        projects[task.project]?.updated = now
        if let index = tasks.firstIndex(where: { $0.uid == task.uid }) {
            tasks[index] = saved
        } else {
            lastID += 1
            saved.id = lastID
            saved.created = now
            tasks.append(saved)
        }
    }

    /// Edits a task as Vikunja's own pages do.
    public mutating func edit(_ uid: String, _ change: (inout VikunjaTask) -> Void) {
        guard var task = tasks.first(where: { $0.uid == uid }) else { return }
        change(&task)
        save(task)
    }

    public mutating func answer(_ request: LoopbackRequest) -> LoopbackReply {
        now += secondsPerRequest
        var reply = route(request)
        reply.headers["Date"] = DateFormatter(fixed: "EEE, dd MMM yyyy HH:mm:ss 'GMT'").string(from: now)
        return reply
    }

    func tasks(in project: Int) -> [VikunjaTask] {
        tasks.filter { $0.project == project || (project == -1 && $0.isFavourite) || project < -1 }
    }

    func text(of task: VikunjaTask) -> String { task.text(subtasks: tasks.filter { $0.parent == task.uid }.map(\.uid)) }

    private mutating func route(_ request: LoopbackRequest) -> LoopbackReply {
        let path = request.segments
        guard path.first == "dav" || path == [".well-known", "caldav"] else {
            return .json(#"{"message":"Not Found"}"#, status: 404)
        }
        if let challenge = MockDAV.challenge(to: request, realm: "Restricted") { return challenge }
        guard path.count > 2, path[1] == "projects" else { return describeFolder(for: request) }
        // This is what MKCALENDAR gets too.
        guard let project = Int(path[2]), projects[project] != nil else {
            return LoopbackReply(status: 404, body: Data("Project not found".utf8))
        }
        guard path.count > 3 else { return list(project, for: request) }
        let task = tasks(in: project).first { $0.uid + ".ics" == path[3] }
        switch request.method {
        case "GET":
            return task.map { LoopbackReply(headers: ["ETag": $0.tag], body: Data(text(of: $0).utf8)) }
                ?? LoopbackReply(status: 404)
        case "PUT": return put(request, over: task, in: project)
        case "DELETE": return delete(task, for: request)
        default: return LoopbackReply(status: 501)
        }
    }

    /// A new task is at the address of its UID, whichever it was sent to.
    private mutating func put(_ request: LoopbackRequest, over old: VikunjaTask?, in project: Int) -> LoopbackReply {
        guard MockDAV.conditionsHold(request, tag: old?.tag) else { return LoopbackReply(status: 412) }
        let properties = MockProperty.all(in: request.text)
        var task = old ?? VikunjaTask(properties[todo: "UID"]?.text ?? "", title: "", project: project)
        if old == nil, tasks.contains(where: { $0.uid == task.uid }) { return LoopbackReply(status: 404) }
        guard task.project > 0, projects[task.project]?.isReadOnly == false else { return LoopbackReply(status: 403) }
        task.take(properties, at: now)
        save(task)
        if let parent = task.parent, !tasks.contains(where: { $0.uid == parent }) {
            save(VikunjaTask(parent, title: "DUMMY-UID-" + parent, project: task.project))
        }
        // It gives an ETag, however little of the text it has kept.
        return LoopbackReply(status: 201, headers: ["ETag": tasks.first { $0.uid == task.uid }?.tag ?? ""])
    }

    private mutating func delete(_ task: VikunjaTask?, for request: LoopbackRequest) -> LoopbackReply {
        guard let task else { return LoopbackReply(status: 404) }
        guard MockDAV.conditionsHold(request, tag: task.tag) else { return LoopbackReply(status: 412) }
        guard projects[task.project]?.isReadOnly == false else { return LoopbackReply(status: 403) }
        tasks.removeAll { $0.uid == task.uid }
        for index in tasks.indices where tasks[index].parent == task.uid { tasks[index].parent = nil }
        projects[task.project]?.updated = now
        return LoopbackReply(status: 204)
    }
}
