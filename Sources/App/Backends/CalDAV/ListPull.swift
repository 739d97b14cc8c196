import PosternModel
import PosternSync
import PosternText

/// Finds what has changed in one list, by the cheapest way that can be trusted, and fetches it in batches.
struct ListPull {
    static let batchSize: Int = 250

    /// The version of each to-do of the list that this computer has, by path.
    private(set) var todos: [String: String?]
    /// The same for events, which are remembered only so as not to be fetched again.
    private var others: [String: String?]
    private let client: DAVClient
    private let list: TaskList
    private let earlier: [String: String]
    private var token: String?

    init(_ list: TaskList, todos: [String: String?], cursors: [String: String], client: DAVClient) {
        self.list = list
        self.todos = todos
        self.client = client
        earlier = cursors.filter { $0.key.hasPrefix(list.path + "/") }
        others = earlier.filter { !$0.key.contains("#") }.mapValues { $0 }
        token = list.token
    }

    /// What the next pull should know. Every key starts with the list's path and a slash.
    var cursors: [String: String] {
        let own = [key("token"): token, key("stamp"): list.stamp, key("label"): label, key("digest"): digest]
        return own.merging(others) { first, _ in first }.compactMapValues { $0 }
    }

    mutating func perform(deliver: (RemotePage<TodoContent>) async throws -> Void) async throws {
        // Each item carries its list's name and whether that is read-only.
        let isRelabelled = earlier[key("label")].map { $0 != label } ?? false
        let rows = try await changedRows(isRelabelled: isRelabelled)
        var wanted = Set(todos.filter { $0.value == nil || RowStamp($0.value)?.isProvisional == true }.keys)
        for row in rows where TaskList.path(holding: row.path) == list.path {
            let version = row.text(of: .entityTag)
            if row.status == 404 || !Self.mayBeTodo(row) {
                forget(row.path)
                wanted.remove(row.path)
            } else if version == nil || (others[row.path] != version && (isRelabelled || todos[row.path] != version)) {
                wanted.insert(row.path)
            }
        }
        var paths = wanted.sorted()[...]
        while !paths.isEmpty {
            try await deliver(fetch(paths.prefix(Self.batchSize)))
            paths = paths.dropFirst(Self.batchSize)
        }
    }

    private var label: String { "\(list.isReadOnly) \(list.name)" }

    private var digest: String { todos.map { "\($0) \($1 ?? "")" }.sorted().joined(separator: "\n").stableHash }

    private func key(_ name: String) -> String { "\(list.path)/#\(name)" }

    /// A token tells how the list differs from what it was then. That is not enough once this computer has written:
    /// if someone takes the write back, some servers rightly say that nothing has changed.
    private mutating func changedRows(isRelabelled: Bool) async throws -> [Multistatus.Row] {
        if !isRelabelled, earlier[key("digest")] == digest {
            let old = earlier[key("token")]
            if list.stamp != nil, earlier[key("stamp")] == list.stamp {
                token = old
                return []
            }
            if let old,
                let reply = try await client.optional({ try await client.ask(.changes(since: old), of: list.path) }),
                let new = reply.token, reply.ownRow?.status ?? 200 == 200
            {
                token = new
                return reply.rows
            }
        }
        let rows = try await client.ask(
            .properties([.entityTag, .contentType, .resourceType], depth: 1), of: list.path
        ).members()
        for path in Set(todos.keys).union(others.keys).subtracting(rows.map(\.path)) { forget(path) }
        return rows
    }

    /// Some servers say in the content type which component an object holds. Others name the calendar around it.
    private static func mayBeTodo(_ row: Multistatus.Row) -> Bool {
        let type = row.text(of: .contentType)?.lowercased() ?? ""
        return row[.resourceType]?[.dav("collection")] == nil
            && (!type.contains("component=") || type.contains("vtodo") || type.contains("vcalendar"))
    }

    private mutating func forget(_ path: String) {
        todos.removeValue(forKey: path)
        others.removeValue(forKey: path)
    }

    /// What a batch does not bring is fetched singly, so that one bad item cannot hold up the others.
    private mutating func fetch(_ paths: ArraySlice<String>) async throws -> RemotePage<TodoContent> {
        let batch = try await client.objects(at: paths, in: list.path)
        var page = RemotePage<TodoContent>([])
        for path in paths {
            forget(path)
            do {
                var object = batch[path]
                if object == nil { object = try await client.object(at: path) }
                switch object?.reading(in: list) {
                case .todo(let item): page.items.append(item)
                case .unreadable(let item): page.unreadable.append(item)
                case .other: others[path] = object?.version ?? ""
                case nil: break
                }
            } catch let error as ServerError where error.concernsOneItem {
                // With no version it is asked for again at the next sync.
                page.unreadable.append(UnreadableItem(id: path, reason: error.description))
            }
        }
        for (path, version) in page.items.map({ ($0.id, $0.version) }) + page.unreadable.map({ ($0.id, $0.version) }) {
            todos.updateValue(version, forKey: path)
        }
        return page
    }
}
