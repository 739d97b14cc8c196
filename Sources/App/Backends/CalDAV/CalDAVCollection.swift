import FoundationEssentials
import PosternModel
import PosternSync

/// The to-dos of all of a user's lists. An item's id is its path.
struct CalDAVCollection: WritableCollection {
    let home: CalendarHome
    let now: @Sendable () -> Date
    let writeSafety: WriteSafety = .conditional

    var client: DAVClient { home.client }

    /// A list that cannot be read fails the pull, but only after the others have been brought in.
    func pull(known: KnownItems, deliver: @Sendable (RemotePage<TodoContent>) async throws -> Void) async throws
        -> PullResult
    {
        let listing = try await home.listing(withFreshStamps: true)
        var versions: [String: [String: String?]] = [:]
        for (path, version) in known.versions {
            versions[TaskList.path(holding: path), default: [:]].updateValue(version, forKey: path)
        }
        var result = PullResult(gone: Set(known.versions.keys))
        for path in listing.unclear { result.gone.subtract(versions[path, default: [:]].keys) }
        result.cursors = known.cursors.filter { listing.unclear.contains(TaskList.path(holding: $0.key)) }
        var failure: ServerError?
        for list in listing.lists {
            var pull = ListPull(list, todos: versions[list.path] ?? [:], cursors: known.cursors, client: client)
            do {
                try await pull.perform(deliver: deliver)
            } catch let error as ServerError where error.concernsOneItem {
                failure = failure ?? error
            }
            result.gone.subtract(pull.todos.keys)
            result.cursors.merge(pull.cursors) { _, new in new }
        }
        if let failure { throw failure }
        return result
    }

    func fetch(_ id: String) async throws -> RemoteItem<TodoContent>? {
        guard let list = try await home.list(holding: id) else { return nil }
        // A report gives the true ETag, which a proxy may have changed in the headers of a GET.
        var object = try await client.objects(at: [id], in: list.path)[id]
        if object == nil { object = try await client.object(at: id) }
        switch object?.reading(in: list) {
        case .todo(let item): return item
        case .unreadable(let item): throw ServerError.unsendable(reason: item.reason)
        case .other, nil: return nil
        }
    }

    /// An imported to-do may be on the server already, under another name.
    func findCreated(_ item: NewItem<TodoContent>) async throws -> Lookup<TodoContent> {
        let listing = try await home.listing()
        let lists = listing.lists
        for list in lists {
            if let found = try await fetch(list.path(for: item.uuid)), found.uuid == item.uuid { return .found(found) }
        }
        for list in lists {
            if let found = try await search(for: item.uuid, in: list) { return .found(found) }
        }
        guard listing.wasEmpty else { return .absent }
        return .hidden(
            reason: "\(client.origin.name) shows no lists, so this waits until one is back or you add a to-do.")
    }

    /// What a server has dropped of a creation whose reply was lost is not someone else's deletion.
    func respelling(_ remote: RemoteItem<TodoContent>, as sent: TodoContent) -> RemoteItem<TodoContent> {
        DroppedFields(from: remote, sent: sent).leftToSend(in: remote)
    }

    /// The to-do with this UID, under whatever name. A server may ignore the question and answer with the whole list.
    func search(for uid: String, in list: TaskList) async throws -> RemoteItem<TodoContent>? {
        let rows = try await client.optional { try await client.ask(.search(uid: uid), of: list.path) }?.rows ?? []
        var paths = rows.map(\.path).filter { TaskList.path(holding: $0) == list.path }[...]
        while !paths.isEmpty {
            let batch = paths.prefix(ListPull.batchSize)
            let objects = try await client.objects(at: batch, in: list.path)
            for path in batch {
                if case .todo(let item) = objects[path]?.reading(in: list), item.uuid != uid { continue }
                if let found = try await fetch(path), found.uuid == uid { return found }
            }
            paths = paths.dropFirst(batch.count)
        }
        return nil
    }
}
