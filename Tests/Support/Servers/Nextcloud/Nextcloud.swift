import Foundation

public typealias NextcloudServer = StatefulServer<Nextcloud>

/// Nextcloud's CalDAV, as far as Postern uses it. Its user is `sam`, with `secret`.
///
/// It follows `apps/dav` of nextcloud/server, whose `CalDavBackend` was read at 01630205 and b6d18428, and sabre/dav
/// at 0560f8d4.
public struct Nextcloud: ServerState {
    /// What a new object does to one in the trash bin that has its UID.
    public enum TrashRule: CaseIterable, Sendable {
        /// It is deleted for good, as at 01630205.
        case purges
        /// It is put in the trash bin once more, under a longer name, as at b6d18428. A UID that is in use is then
        /// refused as still older releases do, with a bare 400.
        case renames
    }

    static let root: String = "/remote.php/dav/"
    static let home: String = root + "calendars/sam/"

    /// By the name of the folder. A new user has one, which takes no to-dos.
    public var calendars: [String: NextcloudCalendar] = ["personal": NextcloudCalendar("Personal", holding: "VEVENT")]
    /// How many calendars the user has tried to make in this hour.
    public var creationsThisHour: Int = 0
    private let trashRule: TrashRule

    public init(trashRule: TrashRule = .purges) { self.trashRule = trashRule }

    public mutating func answer(_ request: LoopbackRequest) -> LoopbackReply {
        if request.path == "/.well-known/caldav" { return .redirect(to: Self.root, status: 301) }
        guard request.segments.starts(with: ["remote.php", "dav"]) else { return .html("<p>Log in", status: 405) }
        if let challenge = MockDAV.challenge(to: request, realm: "Nextcloud") { return challenge }
        do {
            return try route(request, Array(request.segments.dropFirst(2)))
        } catch {
            return error.reply
        }
    }

    private mutating func route(_ request: LoopbackRequest, _ path: [String]) throws(SabreError) -> LoopbackReply {
        guard path.count > 2, path.starts(with: ["calendars", "sam"]) else { return try describe(path, for: request) }
        let folder = path[2]
        if request.method == "MKCALENDAR" { return try makeCalendar(folder, for: request) }
        guard var calendar = calendars[folder] else { throw request.method == "PUT" ? .noParent : .notFound }
        defer { calendars[folder] = calendar }
        guard path.count == 4 else { return try calendar.list(at: Self.home + folder + "/", for: request) }
        return try calendar.answer(request, about: path[3], trashRule: trashRule)
    }

    private func describe(_ path: [String], for request: LoopbackRequest) throws(SabreError) -> LoopbackReply {
        var properties = Self.folder()
        var members: [String] = []
        switch path {
        case []:
            break
        case ["principals", "users", "sam"]:
            properties = Self.folder("<d:principal/>")
            properties["k:calendar-home-set"] = MockDAV.link(Self.home)
        case ["calendars", "sam"]:
            let others = [
                "inbox": "<k:schedule-inbox/>", "outbox": "<k:schedule-outbox/>", "trashbin": "<nc:trash-bin/>",
            ]
            let all = others.map { ($0, Self.folder($1)) } + calendars.map { ($0, $1.properties) }
            if request.headers["depth"] == "1" {
                members = all.map { MockDAV.row(Self.home + $0 + "/", $1, for: request) }
            }
        default:
            throw .notFound
        }
        let own = MockDAV.row(Self.root + path.map { $0 + "/" }.joined(), properties, for: request)
        return CalDAVServer.multistatus(own + members.joined())
    }

    /// The properties that every folder has.
    static func folder(_ type: String = "") -> [String: String] {
        [
            "d:resourcetype": "<d:collection/>" + type,
            "d:current-user-principal": MockDAV.link(root + "principals/users/sam/"),
        ]
    }

    private mutating func makeCalendar(_ folder: String, for request: LoopbackRequest) throws(SabreError)
        -> LoopbackReply
    {
        creationsThisHour += 1
        guard creationsThisHour <= 10 else { throw SabreError(429, "Too many calendars created") }
        guard calendars.values.count(where: { $0.access == .owner }) < 30 else {
            throw SabreError(403, "Calendar limit reached")
        }
        calendars[folder] = NextcloudCalendar(MockDAV.texts(of: "displayname", in: request.text).joined())
        return LoopbackReply(status: 201)
    }
}
