import FoundationEssentials
import PosternHTTP
import PosternModel
import PosternSync

/// The folder that holds a user's lists, as one sync sees it.
actor CalendarHome {
    struct Listing: Sendable {
        var lists: [TaskList]
        /// Folders about which the server gave an error, and whose items therefore stay as they are.
        var unclear: Set<String>
        /// Whether the server named no list. Those that this sync makes do not change that.
        let wasEmpty: Bool
    }

    private static let firstListName: String = "Tasks"
    /// Starts the folder name of each list that Postern makes.
    private static let ownPrefix: String = "postern-"

    nonisolated let client: DAVClient
    private let path: String
    /// The address that the person logged in with. If it is a list's, that is the default list.
    private let loginPath: String
    private var known: Listing?
    private var isStale: Bool = false
    /// The server's answer when it would make no more lists for now. It is not asked again in this sync.
    private var listLimit: ServerError?
    /// Why each list that the server would not make in this sync is missing, by name.
    private var refusedLists: [String: ServerError] = [:]

    init(session: ServerSession, connection: Connection) throws {
        let server = try ServerSession.url(connection.server)
        client = DAVClient(session: session, origin: server.origin)
        path = try ServerSession.url(connection.apiRoot ?? connection.server).resourcePath
        loginPath = server.resourcePath
    }

    /// Asks for no stamps, which a server may have to read every item to give.
    func checkAccess() async throws {
        _ = try await client.ask(.properties([.resourceType], depth: 0), of: path).members()
    }

    /// - Parameter withFreshStamps: Whether the lists' stamps must take in what this sync has written.
    func listing(withFreshStamps: Bool = false) async throws -> Listing {
        if let known, !(withFreshStamps && isStale) { return known }
        let reply = try await client.ask(.properties(TaskList.properties, depth: 1), of: path)
        let members = try reply.members()
        // A list that lies in no home of the user's stands in for one.
        let rows = reply.ownRow.flatMap { $0.isCalendar ? [$0] : nil } ?? members
        let unclear = rows.filter { $0[.resourceType] == nil && $0.status != 404 }.map(\.path)
        let lists = Self.namedApart(rows.compactMap { TaskList($0, at: reply.date) })
        let listing = Listing(lists: lists, unclear: Set(unclear), wasEmpty: lists.isEmpty)
        known = listing
        isStale = false
        return listing
    }

    func noteWrite() { isStale = true }

    /// Nil when the list is gone.
    func list(holding item: String) async throws -> TaskList? {
        let listing = try await listing()
        let path = TaskList.path(holding: item)
        guard !listing.unclear.contains(path) else {
            throw ServerError.badReply(server: client.origin.name, problem: "it does not say what \(path) is.")
        }
        return listing.lists.first { $0.path == path }
    }

    /// The list of that name, whatever its case, or the default one. One that is missing is made.
    func destination(named name: String?) async throws -> TaskList {
        let lists = try await listing().lists
        let writable = lists.filter { !$0.isReadOnly }
        // Making a list must not change where the other to-dos go.
        let older = writable.filter { !$0.path.hasPrefix("\(path)/\(Self.ownPrefix)") }
        let usual =
            writable.first { $0.path == loginPath } ?? writable.first { $0.name == Self.firstListName }
            ?? older.first(where: \.isDedicated) ?? older.first
        let wanted = name.map(\.trimmed).flatMap { $0.isEmpty ? nil : $0 } ?? usual?.name ?? Self.firstListName
        if let list = lists.first(where: { $0.name == wanted })
            ?? lists.first(where: { $0.name.lowercased() == wanted.lowercased() })
        {
            return list
        }
        let list = TaskList(path: "\(path)/\(Self.ownPrefix)\(UUID().uuidString.lowercased())", name: wanted)
        isStale = true
        try await make(list)
        known?.lists.append(list)
        return list
    }

    /// Nextcloud makes ten lists in an hour. Its refusal of another concerns only the to-dos of that list.
    private func make(_ list: TaskList) async throws {
        if let refusal = refusedLists[list.name] { throw refusal }
        do {
            if listLimit == nil { return try await client.makeList(named: list.name, at: list.path) }
        } catch ServerError.refused(let server, let status, let reason) {
            let answer = "HTTP \(status)" + (reason.map { ": \($0)" } ?? "")
            let refusal = ServerError.unsendable(
                reason: "\(server) will not make the list \(list.name) (\(answer)). "
                    + "Make it on the server, or choose another list.")
            refusedLists[list.name] = refusal
            throw refusal
        } catch let error as ServerError {
            guard case .busy(_, status: 429, _) = error else { throw error }
            listLimit = error
        }
        throw ServerError.notYet(
            reason: "\(client.origin.name) makes no more lists for now (HTTP 429), so the to-dos of \(list.name) wait.",
            retryAfter: listLimit?.retryAfter)
    }

    /// A to-do names its list, so a second list of one name gains a number.
    private static func namedApart(_ lists: [TaskList]) -> [TaskList] {
        var taken = Set(lists.map(\.name))
        var seen: Set<String> = []
        return lists.sorted { $0.path < $1.path }.map { list in
            if seen.insert(list.name).inserted { return list }
            var renamed = list
            for number in 2... {
                renamed.name = "\(list.name) (\(number))"
                if taken.insert(renamed.name).inserted { break }
            }
            return renamed
        }
    }
}
