import PosternJSON
import PosternModel
import PosternText

/// Reads a JSON file of posts, comments, to-dos and users, an item at a time.
struct JSONImport {
    let file: TextFile
    let options: ImportOptions

    /// Hands over authors, feeds, searches, posts, comments, to-dos, histories and pictures in that order, whatever
    /// their order in the file. The syntax of the whole file is checked before the first record.
    ///
    /// - Returns: What the person should know.
    func read(_ each: (PortableRecord) throws -> Void) throws -> [String] {
        let sections = Dictionary(grouping: try JSONSection.survey(file.source()), by: \.kind)
        var names: [String: String] = [:]
        try forEachItem(in: sections[.users] ?? []) { item in
            let author = try item.author()
            names[author.id] = author.name
            try each(.author(author, account: item.accountName()))
        }
        try forEachItem(in: sections[.feeds] ?? []) { try each(.feed($0.feed())) }
        try forEachItem(in: sections[.searches] ?? []) { try each(.search($0.savedSearch())) }
        try forEachItem(in: sections[.posts] ?? []) { try each(.post($0.portable($0.post(authorNames: names)))) }
        let trash = sections[.trash] ?? []
        try forEachRemoved(.post, in: trash) { try each(.post($0.portable($0.post(authorNames: names)).removed($1))) }
        let comments = (sections[.comments] ?? []) + (sections[.commentsOnTrashedPosts] ?? [])
        try readComments(in: comments, trash: trash) { try each(.comment($0)) }
        let todos = sections[.todos] ?? []
        let parents = try TodoParents(parents: Set(todos.flatMap(\.parents))) { try forEachItem(in: todos, $0) }
        var taskwarrior = TaskwarriorImport(options: options)
        try forEachItem(in: todos) { item in
            let todo = try TaskwarriorImport.wrote(item) ? taskwarrior.add(item) : parents.todo(from: item)
            if let todo { try each(.todo(todo)) }
        }
        let notes = try taskwarrior.finish(each)
        try forEachRemoved(.todo, in: trash) { try each(.todo(parents.todo(from: $0).removed($1))) }
        var history = JSONHistory()
        try forEachItem(in: sections[.history] ?? []) { item in try history.add(item) { try each(.history($0)) } }
        try history.finish { try each(.history($0)) }
        var pictures = JSONPictures()
        try forEachItem(in: sections[.pictures] ?? []) { item in try pictures.add(item) { try each(.picture($0)) } }
        try pictures.finish { try each(.picture($0)) }
        return notes
    }

    private func readComments(
        in sections: [JSONSection], trash: [JSONSection], _ each: (PortableItem<CommentContent>) throws -> Void
    ) throws {
        // The id of each reply's parent, where that is in the trash, by the reply's UUID.
        var removedParents: [String: String] = [:]
        try forEachRemoved(.comment, in: trash) { item, _ in
            for reply in try item.read("replies", as: .words) ?? [] { removedParents[reply] = try item.requiredID() }
        }
        var order = ReplyOrder(parents: Set((sections + trash).flatMap(\.parents) + removedParents.values))
        try forEachItem(in: sections) { item in
            var comment = try item.portable(item.comment())
            comment.content.parent = comment.content.parent ?? comment.uuid.flatMap { removedParents[$0] }
            try order.add(comment, emit: each)
        }
        try forEachRemoved(.comment, in: trash) { try order.add($0.portable($0.comment()).removed($1), emit: each) }
        try order.finish(emit: each)
    }

    private func forEachRemoved(
        _ kind: ItemKind, in trash: [JSONSection], _ body: (JSONItem, Removal) throws -> Void
    ) throws {
        var sequence = 0
        try forEachItem(in: trash) { item in
            sequence += 1
            let kindOfItem: ItemKind = try item.require("kind", as: .choice())
            if kindOfItem == kind { try body(item, item.removal(sequence: sequence)) }
        }
    }

    private func forEachItem(in sections: [JSONSection], _ body: (JSONItem) throws -> Void) throws {
        for section in sections {
            var scanner = JSONScanner(source: file.source())
            try scanner.jump(to: section.start)
            try JSONItem.forEach(in: &scanner, noun: section.kind.noun) { item in
                var item = item
                item.dateOrder = options.dateOrder
                try body(item)
            }
        }
    }
}
