import FoundationEssentials
import PosternCalendar
import PosternModel
import PosternSync

extension CalDAVCollection {
    func create(_ item: NewItem<TodoContent>) async throws -> RemoteItem<TodoContent> {
        let content = try sendable(item.content, fields: CalendarTodo.fields)
        let object = CalendarTodo(content, uid: item.uuid, original: item.original, modified: now())
        let list = try await home.destination(named: content.list)
        let path = list.path(for: item.uuid)
        let stored: RemoteItem<TodoContent>
        do {
            stored = try await store(object, at: path, in: list, replacing: nil)
        } catch is UIDIsTaken {
            throw ServerError.changedMeanwhile(server: client.origin.name)
        } catch ServerError.changedMeanwhile(let server) {
            // A subtask that arrives first makes Vikunja put a stand-in where its parent belongs.
            guard let standIn = try await fetch(path), standIn.content.title == "DUMMY-UID-" + item.uuid else {
                throw ServerError.changedMeanwhile(server: server)
            }
            stored = try await store(object, at: path, in: list, replacing: version(of: standIn))
        }
        return try DroppedFields(from: stored, sent: object.content()).leftToSend(in: stored)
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
        if target.path == list.path { return try await rewrite(edit, as: object, in: list) }
        let path = target.path(for: object.uid ?? base.id)
        let copy: RemoteItem<TodoContent>
        do {
            copy = try await self.copy(object, to: path, in: target)
        } catch ServerError.changedMeanwhile {
            copy = try await earlierCopy(of: object, at: path, in: target)
            // Another device may have made the whole move. The copy is then all there is, and must not be taken back.
            if try await fetch(base.id) == nil { return copy }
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
        guard try await mayExist(item) else { return }
        let uid = item.original.flatMap { try? CalendarTodo(parsing: $0) }?.uid
        try await TrashBin(client: client, path: item.id, uid: uid).makingRoom {
            try await client.delete(item.id, version: version(of: item))
        }
    }

    /// Writes an edit within its list. What the server drops is left to send, and is refused once nothing else is.
    private func rewrite(_ edit: Edit<TodoContent>, as object: CalendarTodo, in list: TaskList) async throws
        -> RemoteItem<TodoContent>
    {
        let base = edit.base
        let sent = try object.content()
        var stored = try await store(object, at: base.id, in: list, replacing: version(of: base))
        var dropped = DroppedFields(from: stored, sent: sent, before: base.content)
        if let text = try dropped.emptying(stored, at: now()) {
            _ = try await client.put(text, at: base.id, replacing: version(of: stored))
            stored = try await fetchWritten(base.id)
            dropped = DroppedFields(from: stored, sent: sent, before: base.content)
        }
        if !dropped.fields.isEmpty, edit.fields.subtracting(DroppedFields.stamps).isSubset(of: dropped.fields) {
            throw dropped.refusal(by: client.origin.name)
        }
        return dropped.leftToSend(in: stored)
    }

    /// SOGo, whose ETags start with `gcs`, deletes whatever the condition says, and makes anew what an edit names and
    /// is gone. A provisional version may stand for other content by now. So in both cases Postern looks first.
    ///
    /// - Throws: `changedMeanwhile`, if it is there in another version.
    private func mayExist(_ item: RemoteItem<TodoContent>) async throws -> Bool {
        let isProvisional = RowStamp(item.version)?.isProvisional == true
        guard isProvisional || item.version?.hasPrefix("\"gcs") == true else { return true }
        guard let current = try await fetch(item.id) else { return false }
        let isUnchanged =
            isProvisional
            ? current.content.differences(from: item.content).isDisjoint(with: CalendarTodo.fields)
            : current.version == item.version
        guard isUnchanged else { throw ServerError.changedMeanwhile(server: client.origin.name) }
        return true
    }

    /// The first half of a move. `MOVE` is not the first choice: some servers lack it, and others ignore its conditions.
    private func copy(_ object: CalendarTodo, to path: String, in list: TaskList) async throws -> RemoteItem<
        TodoContent
    > {
        do {
            return try await store(object, at: path, in: list, replacing: nil)
        } catch ServerError.refused(let server, status: 404, _) {
            // Vikunja says this of a UID that it has elsewhere. To delete first would lose its comments and files.
            throw ServerError.unsendable(
                reason: "\(server) cannot move this to-do to \(list.name) (HTTP 404). "
                    + "Move it on the server, or put it back in its list.")
        }
    }

    /// What an earlier attempt at the same move has left where the copy belongs.
    private func earlierCopy(of object: CalendarTodo, at path: String, in list: TaskList) async throws -> RemoteItem<
        TodoContent
    > {
        let content = try object.content()
        if let copy = try await fetch(path), copy.content.differences(from: content).isSubset(of: [.list]) {
            // An older Vikunja answers for a UID under any list. Deleting the first would then delete the only one.
            let members = try await client.ask(.properties([.entityTag], depth: 1), of: list.path).members()
            if members.contains(where: { $0.path == path }) { return copy }
            throw ServerError.unsendable(reason: "\(client.origin.name) cannot move a to-do to another list.")
        }
        throw ServerError.unsendable(
            reason: "\(list.name) has another version of this to-do. Delete one of the two.")
    }

    private func store(
        _ object: CalendarTodo, at path: String, in list: TaskList, replacing version: String?
    ) async throws -> RemoteItem<TodoContent> {
        await home.noteWrite()
        let text = object.text
        let newVersion = try await TrashBin(client: client, path: path, uid: object.uid).makingRoom {
            try await client.put(text, at: path, replacing: version)
        }
        if let newVersion,
            case .todo(let item) = DAVObject(path: path, version: newVersion, text: text, isDamaged: false).reading(
                in: list)
        {
            return item
        }
        if version == nil, let uid = object.uid {
            if let item = try await fetch(path) { return item }
            // A server may name a new object after its UID, whatever name it was sent under.
            if let item = try await search(for: uid, in: list) { return item }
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
