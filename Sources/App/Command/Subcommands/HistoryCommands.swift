import FoundationEssentials
import PosternJSON
import PosternModel
import PosternServices
import PosternWording

extension Option {
    fileprivate static let savedVersion: Option = Option("version", "N", "Go back to this version of its history")
    fileprivate static let revision: Option = Option("revision", "N", "Go back to this revision on its site")
    fileprivate static let revisions: Option = Option("revisions", "Fetch and list its site's revisions instead")
}

extension Command {
    static let postHistory: Command = Command(
        name: "posts history", arguments: ["ID"], options: [.revisions, .json],
        summary: "List a post's saved versions, the newest first", example: "posts history 12 --json"
    ) { call in
        if call.arguments.has(.revisions) { return try await call.printRevisions() }
        try call.printHistory(from: call.services.posts.items)
    }

    static let todoHistory: Command = Command(
        name: "todos history", arguments: ["ID"], options: [.json],
        summary: "List a to-do's saved versions, the newest first", example: "todos history 7"
    ) { call in
        try call.printHistory(from: call.services.todos.items)
    }

    static let restorePost: Command = Command(
        name: "posts restore", arguments: ["ID..."], options: [.savedVersion, .revision],
        summary: "Take posts out of the trash, or give one an earlier text", example: "posts restore 12 --version 3"
    ) { call in
        guard let wanted = call.arguments[.revision] else {
            return try await call.restore(from: call.services.posts.items)
        }
        guard !call.arguments.has(.savedVersion) else { throw UsageError("Give --version or --revision, not both.") }
        let post = try call.itemToGiveText(from: call.services.posts.items)
        guard let revision = try await call.revisions().first(where: { $0.id == wanted }) else {
            throw Failure(
                "Post \(post.first.id) has no revision \(wanted). See postern posts history \(post.first.id) --revisions."
            )
        }
        try await call.services.posts.items.history.restore(revision.text, to: post)
        try call.reportUnsentEdits(in: post.firstAccount)
    }

    static let restoreTodo: Command = Command(
        name: "todos restore", arguments: ["ID..."], options: [.savedVersion],
        summary: "Take to-dos out of the trash, or give one an earlier text", example: "todos restore 7"
    ) { call in
        try await call.restore(from: call.services.todos.items)
    }
}

extension Invocation {
    fileprivate func printHistory<Content>(from items: ItemService<Content>) throws {
        let item = try namedItem(from: items)
        let dates = try dates
        try printList(
            line: { (version: ItemVersion) in
                let header = version.header
                let details: [String?] = [header.source, dates.full(header.date)]
                return "\(header.number)\t\(header.title.replacing("\t", with: " "))\(details.parenthesised)"
            },
            json: { version in
                [
                    "version": JSONValue(version.header.number), "date": .string(version.header.date.iso),
                    "title": .string(version.text.title), "body": .string(version.text.body),
                    "format": .string(version.text.format.rawValue),
                    "origin": JSONValue(version.header.origin?.rawValue),
                ]
            }, forEach: { try items.history.forEachVersion(of: item.id, $0) })
    }

    fileprivate func printRevisions() async throws {
        let dates = try dates
        try await printList(
            line: {
                "\($0.id)\t\($0.title.replacing("\t", with: " "))\([$0.author, $0.date.map(dates.full)].parenthesised)"
            },
            json: { revision in
                [
                    "revision": .string(revision.id), "date": JSONValue(revision.date?.iso),
                    "title": .string(revision.title),
                    "body": .string(revision.body), "format": .string(revision.format.rawValue),
                    "author": JSONValue(revision.author),
                ]
            }, forEach: revisions().forEach)
    }

    fileprivate func revisions() async throws -> [Revision] {
        let post = try namedItem(from: services.posts.items)
        guard let account = try requireAccounts().first(where: { $0.id == post.account }) else { return [] }
        return try await services.revisions.revisions(ofPost: post.remoteID, in: account)
    }

    /// Restores from the trash or, with `--version`, from the history.
    fileprivate func restore<Content>(from items: ItemService<Content>) async throws {
        guard let number = try arguments.number(.savedVersion, in: 1...Int.max) else {
            return try await restoreNamedItems(of: Content.kind)
        }
        let item = try itemToGiveText(from: items)
        let id = item.first.id
        guard let step = try items.history.pair(endingAt: number, of: id, in: [item.first.account]).readNow() else {
            throw Failure(
                "The \(Content.kind.noun) \(id) has no version \(number). See postern \(arguments.command.words[0]) history \(id)."
            )
        }
        try await items.history.restore(step.text, to: item)
        try reportUnsentEdits(in: item.firstAccount)
    }

    fileprivate func itemToGiveText<Content>(from items: ItemService<Content>) throws -> Selection<Content> {
        guard arguments.positionals.count == 1 else {
            throw UsageError("An earlier text is restored to one item at a time.")
        }
        let id = try namedItem(from: items).id
        guard let item = try items.selection(of: [id], in: requireAccounts()).readNow() else {
            throw Failure(
                "The \(Content.kind.noun) \(id) is in the trash. Run postern \(arguments.command.name) \(id) first.")
        }
        return item
    }

    /// The item that the first argument names, whether or not it is in the trash.
    private func namedItem<Content>(from items: ItemService<Content>) throws -> Item<Content> {
        let reference = ItemReference(arguments.positionals[0])
        guard let item = try items.history.item(reference, in: requireAccounts().map(\.id)).readNow() else {
            throw Failure("There is no \(Content.kind.noun) \(reference). Its account may be logged out.")
        }
        return item
    }
}
