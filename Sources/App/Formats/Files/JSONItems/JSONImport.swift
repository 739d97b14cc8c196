import PosternCalendar
import PosternJSON
import PosternModel
import PosternText

/// Reads a JSON file of posts, comments, to-dos and users, an item at a time.
struct JSONImport {
    let file: TextFile
    let dateOrder: DateOrder?

    /// Hands over authors, posts, comments and to-dos in that order, whatever their order in the file. The syntax of
    /// the whole file is checked before the first record.
    func read(_ each: (PortableRecord) throws -> Void) throws {
        let sections = Dictionary(grouping: try JSONSection.survey(file.source()), by: \.kind)
        var names: [String: String] = [:]
        try forEachItem(in: sections[.users] ?? []) { item in
            let author = try item.author()
            names[author.id] = author.name
            try each(.author(author, account: item.accountName()))
        }
        try forEachItem(in: sections[.posts] ?? []) { try each(.post($0.portable($0.post(authorNames: names)))) }
        try readComments(in: sections[.comments] ?? []) { try each(.comment($0)) }
        let todos = sections[.todos] ?? []
        let parents = try TodoParents(parents: Set(todos.flatMap(\.parents))) { try forEachItem(in: todos, $0) }
        try forEachItem(in: todos) { try each(.todo(parents.todo(from: $0))) }
    }

    private func readComments(in sections: [JSONSection], _ each: (PortableItem<CommentContent>) throws -> Void) throws
    {
        var order = ReplyOrder(parents: Set(sections.flatMap(\.parents)))
        try forEachItem(in: sections) { try order.add($0.portable($0.comment()), emit: each) }
        try order.finish(emit: each)
    }

    private func forEachItem(in sections: [JSONSection], _ body: (JSONItem) throws -> Void) throws {
        for section in sections {
            var scanner = JSONScanner(source: file.source())
            try scanner.jump(to: section.start)
            try JSONItem.forEach(in: &scanner, noun: section.kind.noun) { item in
                var item = item
                item.dateOrder = dateOrder
                try body(item)
            }
        }
    }
}
