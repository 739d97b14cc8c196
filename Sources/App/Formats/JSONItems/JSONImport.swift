import PosternModel

/// Reads a JSON file of posts, comments, to-dos and users, an item at a time.
public struct JSONImport: Sendable {
    private let file: TextFile

    /// - Throws: `FileError`.
    public init(path: String) throws {
        file = try TextFile(path: path)
    }

    /// Hands over authors, posts, comments and to-dos in that order, whatever their order in the file.
    ///
    /// The syntax of the whole file is checked before the first record. A wrong value is found only when its item is
    /// reached, so a caller that wants all or nothing needs a transaction.
    ///
    /// - Throws: `FileError`, and whatever `each` throws.
    public func read(_ each: (PortableRecord) throws -> Void) throws {
        do {
            let sections = Dictionary(grouping: try JSONSection.survey(file.source()), by: \.kind)
            var names: [String: String] = [:]
            try forEachItem(in: sections[.users] ?? []) { item in
                let author = try item.author()
                names[author.id] = author.name
                try each(.author(author))
            }
            try forEachItem(in: sections[.posts] ?? []) { try each(.post($0.portable($0.post(authorNames: names)))) }
            try readComments(in: sections[.comments] ?? []) { try each(.comment($0)) }
            try readTodos(in: sections[.todos] ?? []) { try each(.todo($0)) }
        } catch let error as JSONError {
            throw FileError.invalid(path: file.path, position: error.position, problem: error.cause.description)
        }
    }

    private func readComments(in sections: [JSONSection], _ each: (PortableItem<CommentContent>) throws -> Void) throws
    {
        var order = ReplyOrder(parents: Set(sections.flatMap(\.parents)))
        try forEachItem(in: sections) { try order.add($0.portable($0.comment()), emit: each) }
        try order.finish(emit: each)
    }

    private func readTodos(in sections: [JSONSection], _ each: (PortableItem<TodoContent>) throws -> Void) throws {
        let uuids = try parentUUIDs(in: sections)
        try forEachItem(in: sections) { item in
            var todo = try item.portable(item.todo())
            todo.uuid = todo.uuid ?? todo.sourceID.flatMap { uuids[$0] }
            todo.content.parent =
                try item.read("parentUUID", as: .id)
                ?? item.read(
                    "parent", as: JSONConversion(expected: "the id of a to-do in this file") { uuids[$0.text ?? ""] })
            try each(todo)
        }
    }

    /// The UUID of each to-do that has steps, by the id or UUID with which they name it.
    private func parentUUIDs(in sections: [JSONSection]) throws -> [String: String] {
        let parents = Set(sections.flatMap(\.parents))
        if parents.isEmpty { return [:] }
        var uuids: [String: String] = [:]
        try forEachItem(in: sections) { item in
            let uuid = try item.read("uuid", as: .id)
            if let uuid, parents.contains(uuid) { uuids[uuid] = uuid }
            if let id = try item.read("id", as: .id), parents.contains(id) {
                uuids[id] = try uuid ?? Self.derivedUUID(id: id, title: item.todo().title)
            }
        }
        return uuids
    }

    /// Steps point at their parent by UUID, so a parent without one is given one. It is a hash (FNV-1a) of what the
    /// to-do says, so that importing the file again finds the same item.
    private static func derivedUUID(id: String, title: String) -> String {
        let hash = "\(id)\n\(title)".utf8.reduce(0xCBF2_9CE4_8422_2325 as UInt64) {
            ($0 ^ UInt64($1)) &* 0x100_0000_01B3
        }
        return "json-" + String(hash, radix: 16)
    }

    private func forEachItem(in sections: [JSONSection], _ body: (JSONItem) throws -> Void) throws {
        for section in sections {
            var scanner = JSONScanner(source: file.source())
            try scanner.cursor.jump(to: section.start)
            try JSONItem.forEach(in: &scanner, noun: section.kind.noun, body)
        }
    }
}
