import FoundationEssentials
import PosternCalendar
import PosternModel
import PosternSync

extension CalDAVCollection {
    func create(_ item: NewItem<TodoContent>) async throws -> RemoteItem<TodoContent> {
        let content = try sendable(item.content, fields: CalendarTodo.fields)
        let object = CalendarTodo(content, uid: item.uuid, original: item.original, modified: now())
        let list = try await home.destination(named: content.list)
        do {
            return try await store(object, at: list.path(for: item.uuid), in: list, replacing: nil)
        } catch is UIDIsTaken {
            throw ServerError.changedMeanwhile(server: client.origin.name)
        }
    }

    func update(_ edit: Edit<TodoContent>) async throws -> RemoteItem<TodoContent> {
        let base = edit.base
        let version = try version(of: base)
        guard let list = try await home.list(holding: base.id),
            var object = try base.original.flatMap(CalendarTodo.init(parsing:))
        else { throw ServerError.changedMeanwhile(server: client.origin.name) }
        guard try await mayExist(base) else { throw ServerError.changedMeanwhile(server: client.origin.name) }
        object.apply(edit.fields, of: try sendable(edit.content, fields: edit.fields), at: now())
        let target = edit.fields.contains(.list) ? try await home.destination(named: edit.content.list) : list
        if target.path == list.path { return try await store(object, at: base.id, in: list, replacing: version) }
        let path = target.path(for: object.uid ?? base.id)
        let copy: RemoteItem<TodoContent>
        do {
            copy = try await self.copy(object, to: path, in: target)
        } catch is UIDIsTaken {
            // Cyrus takes no copy, but has `MOVE`. The edit goes first, since its condition is surely heeded.
            let edited = try await store(object, at: base.id, in: list, replacing: version)
            try await client.move(edited.id, version: self.version(of: edited), to: path)
            return try await fetchWritten(path)
        }
        do {
            try await delete(base)
        } catch let error as ServerError {
            // After any other failure the first may be gone, and the copy all that is left.
            switch error {
            case .changedMeanwhile, .refused: try await delete(copy)
            default: break
            }
            throw error
        }
        return copy
    }

    func delete(_ item: RemoteItem<TodoContent>) async throws {
        await home.noteWrite()
        if try await mayExist(item) { try await client.delete(item.id, version: version(of: item)) }
    }

    /// SOGo, whose ETags start with `gcs`, deletes whatever the condition says, and makes anew what an edit names and
    /// is gone. So there Postern looks first.
    ///
    /// - Throws: `changedMeanwhile`, if it is there in another version.
    private func mayExist(_ item: RemoteItem<TodoContent>) async throws -> Bool {
        guard item.version?.hasPrefix("\"gcs") == true else { return true }
        guard let current = try await fetch(item.id) else { return false }
        guard current.version == item.version else { throw ServerError.changedMeanwhile(server: client.origin.name) }
        return true
    }

    /// The first half of a move. `MOVE` is not the first choice: some servers lack it, and others ignore its conditions.
    private func copy(_ object: CalendarTodo, to path: String, in list: TaskList) async throws -> RemoteItem<
        TodoContent
    > {
        do {
            return try await store(object, at: path, in: list, replacing: nil)
        } catch ServerError.changedMeanwhile {
            // An earlier move may have got this far.
            let content = try object.content()
            if let copy = try await fetch(path), copy.content.differences(from: content).isSubset(of: [.list]) {
                // Vikunja may answer for a UID under any list. Deleting the first would then delete the only one.
                let members = try await client.ask(.properties([.entityTag], depth: 1), of: list.path).members()
                if members.contains(where: { $0.path == path }) { return copy }
                throw ServerError.unsendable(reason: "\(client.origin.name) cannot move a to-do to another list.")
            }
            throw ServerError.unsendable(
                reason: "\(list.name) has another version of this to-do. Delete one of the two.")
        }
    }

    private func store(
        _ object: CalendarTodo, at path: String, in list: TaskList, replacing version: String?
    ) async throws -> RemoteItem<TodoContent> {
        await home.noteWrite()
        let text = object.text
        if let version = try await client.put(text, at: path, replacing: version),
            case .todo(let item) = DAVObject(path: path, version: version, text: text, isDamaged: false).reading(
                in: list)
        {
            return item
        }
        return try await fetchWritten(path)
    }

    private func fetchWritten(_ path: String) async throws -> RemoteItem<TodoContent> {
        guard let item = try await fetch(path) else {
            throw ServerError.badReply(
                server: client.origin.name, problem: "it took \(path), and then did not have it.")
        }
        return item
    }

    private func version(of item: RemoteItem<TodoContent>) throws -> String {
        guard let version = item.version else {
            throw ServerError.unsendable(
                reason: "\(client.origin.name) gives this to-do no ETag, so a change could overwrite someone else's.")
        }
        return version
    }

    private func sendable(_ content: TodoContent, fields: Set<FieldName>) throws -> TodoContent {
        guard fields.isDisjoint(with: [.start, .due]) || !content.isDueBeforeStart else {
            throw ServerError.unsendable(reason: "It is due before it starts. Change one of the two dates.")
        }
        var result = content
        // Radicale cuts a link off at its first comma.
        result.link = content.link?.percentEncoded { $0 == "," }
        return result
    }
}
