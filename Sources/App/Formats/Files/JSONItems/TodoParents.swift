import PosternCalendar
import PosternModel
import PosternText

/// Turns the ids by which a file's to-dos name their parents into UUIDs.
struct TodoParents {
    /// What other programs call the title.
    private static let titleKeys: [String] = ["task", "name", "subject", "summary", "text", "content", "description"]

    /// The UUID of each to-do that has steps, by the id or UUID with which they name it.
    private var uuids: [String: String] = [:]

    /// - Parameters:
    ///   - parents: Every id that is named as a parent.
    ///   - forEachTodo: Walks the file's to-dos.
    init(parents: Set<String>, forEachTodo: ((JSONItem) throws -> Void) throws -> Void) throws {
        if parents.isEmpty { return }
        var uuids: [String: String] = [:]
        try forEachTodo { item in
            let uuid = try item.read("uuid", as: .id)
            if let uuid, parents.contains(uuid) { uuids[uuid] = uuid }
            if let id = try item.read("id", as: .id), parents.contains(id) {
                uuids[id] = try uuid ?? Self.derivedUUID(id: id, title: item.todo().title)
            }
        }
        self.uuids = uuids
    }

    func todo(from item: JSONItem) throws -> PortableItem<TodoContent> {
        var todo = try item.portable(item.todo())
        if !item.has("title"), let key = Self.titleKeys.first(where: item.has) {
            todo.content.title = try item.require(key, as: .text)
        }
        if let original = todo.original, !item.has("reminders") {
            todo.content = todo.content.upgraded(withCalendarText: original)
        }
        todo.uuid = todo.uuid ?? todo.sourceID.flatMap { uuids[$0] }
        let parent = JSONConversion(expected: "the id of a to-do in this file") { uuids[$0.text ?? ""] }
        todo.content.parent = try item.read("parentUUID", as: .id) ?? item.read("parent", as: parent)
        return todo
    }

    /// Steps point at their parent by UUID, so a parent without one is given one. It is a hash of what the
    /// to-do says, so that importing the file again finds the same item.
    private static func derivedUUID(id: String, title: String) -> String {
        "json-" + "\(id)\n\(title)".stableHash
    }
}
