import Foundation
import PosternFiles
import PosternModel
import PosternServices
import PosternStore
import PosternText
import Testing

/// The trash and the history, from one computer to another.
struct BackupTests {
    private static let items: String = """
        {"posts": [{"id": 1, "uuid": "p", "title": "Rye", "body": "one", "modified": "2026-01-01", "starred": true}],
         "comments": [{"id": 1, "uuid": "c", "postId": 1, "body": "Fine"},
                      {"id": 2, "uuid": "r", "postId": 1, "parent": 1, "body": "Thanks"}],
         "todos": [{"uuid": "t", "title": "Sow", "notes": "In rows", "due": "2027-03-01", "tags": ["garden"]}]}
        """
    private static let first: ItemID = ItemID(rawValue: 1)

    private let old: Computer
    private let new: Computer

    init() async throws {
        old = try await Computer()
        new = try await Computer()
    }

    private func save(_ bodies: [String], on computer: Computer) async throws {
        try await computer.store.write { transaction in
            for body in bodies { try transaction.items.change(PostContent.self, Self.first) { $0.body = body } }
        }
    }

    private func delete(_ kinds: [ItemKind], on computer: Computer) async throws {
        try await computer.store.write { transaction in
            try transaction.withOrigin(.undo) {
                for kind in kinds { try transaction.items.delete(kind.contentType, Self.first) }
            }
        }
    }

    private func versions(on computer: Computer) throws -> [ItemVersion] {
        try computer.store.read {
            try $0.history.versions(1...Int.max, of: $0.items.stored(PostContent.self, Self.first).item)
        }
    }

    private func trash(on computer: Computer) throws -> [String] {
        let accounts = [computer.local.id, computer.server.id]
        return try computer.store.read { try $0.trash.entries(in: accounts) }.map {
            "\($0.uuid) \($0.reason) \($0.removed) \($0.keptUntil)"
        }
    }

    @Test(arguments: [[.todo, .post], [.comment], [.post, .todo, .comment]] as [[ItemKind]])
    func `the trash and the history arrive as they were, once`(deleted: [ItemKind]) async throws {
        try await old.load(Self.items)
        try await save(["one two", "one 買", "one two"], on: old)
        try await delete(deleted, on: old)
        let backup = try old.export(.json)
        let report = try await new.load(backup)
        #expect(report.trashed == deleted.count)
        #expect(report.versions == 3)
        #expect(try trash(on: new) == trash(on: old))
        #expect(try versions(on: new) == versions(on: old))
        #expect(try new.export(.json) == backup)
        #expect(try new.items(CommentContent.self).last?.parent == "c")

        for computer in [old, new] {
            let again = try await computer.load(backup)
            #expect(again.trashed + again.versions == 0)
            #expect(try computer.export(.json) == backup)
        }
    }

    @Test func `the trash is never sent, unless it is restored`() async throws {
        try await old.load(Self.items)
        try await delete([.post], on: old)
        try await new.load(old.export(.json), into: new.server)
        let server = new.server.id
        #expect(try new.items(PostContent.self).isEmpty)
        #expect(try new.store.read { try $0.outbox.count(in: [server]) } == 0)
        try await new.store.write { try $0.trash.restore(TrashEntry.ID(.post, Self.first)) }
        #expect(try new.items(PostContent.self).map(\.status) == [.draft])
        #expect(try new.items(PostContent.self).map(\.isPending) == [true])
    }

    @Test func `the trash of an account with a server is not copied beside itself`() async throws {
        try await old.load(Self.items, into: old.server)
        try await save(["two"], on: old)
        try await delete([.post, .todo], on: old)
        let backup = try old.export(.json)
        try await old.load(backup)
        #expect(try old.export(.json) == backup)
    }

    @Test func `a file trashes nothing that is live here`() async throws {
        for computer in [old, new] { try await computer.load(Self.items) }
        try await save(["two"], on: old)
        try await delete([.post, .todo, .comment], on: old)
        try await new.load(old.export(.json))
        #expect(try trash(on: new).isEmpty)
        #expect(try versions(on: new).map(\.text.body) == ["one", "two"])
    }

    @Test func `an entry whose time is up is kept afresh`() async throws {
        try await new.load(
            #"{"trash": [{"kind": "todo", "uuid": "t", "account": "a", "removed": "2020-01-01", "keptUntil": 1}]}"#)
        #expect(try trash(on: new).count == 1)
        #expect(try new.store.read { try $0.trash.expired(at: Computer.now) }.isEmpty)
    }

    @Test func `a newer file replaces the text, and brings the versions in between`() async throws {
        for computer in [old, new] { try await computer.load(Self.items) }
        try await save(["two", "three"], on: old)
        let backup = try old.export(.json)
        #expect(try await new.load(backup).versions == 1)
        #expect(try await new.load(backup).versions == 0)
        #expect(try versions(on: new).map(\.text.body) == ["three", "two", "one"])
        #expect(try versions(on: new).map(\.header.number) == [3, 2, 1])
        #expect(try versions(on: new).map(\.header.origin) == [.import, .edit, nil])
    }

    @Test func `what was written on both computers is all in the history`() async throws {
        for computer in [old, new] { try await computer.load(Self.items) }
        try await save(["theirs"], on: old)
        try await save(["mine", "mine again"], on: new)
        try await new.load(old.export(.json))
        #expect(try versions(on: new).map(\.text.body) == ["mine again", "theirs", "mine", "one"])
    }

    @Test func `a post that was saved 1,000 times costs no 1,000 copies`() async throws {
        let long = (1...1000).map { "This is line \($0)." }.joined(separator: "\n")
        try await old.load(Self.items)
        try await save((1...1000).map { "\(long) \($0)" }, on: old)
        let backup = try old.export(.json)
        #expect(backup.utf8.count < 20 * long.utf8.count)
        #expect(try await new.load(backup).versions == 1000)
        #expect(try versions(on: new)[999].text.body == "\(long) 1")
    }

    @Test(arguments: [
        ("c0,3;", "c0,99;", "is damaged"), ("c0,3;", "c1,3;", "is damaged"), ("c0,3;", "x", "is damaged"),
        (#""version":1"#, #""version":2"#, "must follow a newer version"),
    ])
    func `a damaged history stops the whole import`(good: String, bad: String, message: String) async throws {
        try await old.load(Self.items)
        try await save(["one two"], on: old)
        let backup = try old.export(.json).replacing(good, with: bad)
        let error = await #expect(throws: FileError.self) { try await new.load(backup) }
        #expect(error?.description.contains(message) == true)
        #expect(try new.items(PostContent.self).isEmpty)
    }

    @Test func `another program's trash and history are passed over`() async throws {
        let report = try await new.load(#"{"todos": [{"title": "Sow"}], "trash": {}, "history": [{"page": 1}, 2]}"#)
        #expect(report.added == [.todo: 1])
    }

    @Test(arguments: [FileFormat.csv, .todotxt, .ics])
    func `no other format holds what was replaced or deleted`(format: FileFormat) async throws {
        try await old.load("BEGIN:VCALENDAR\nBEGIN:VTODO\nSUMMARY:Secret\nDESCRIPTION:Secret\nEND:VTODO\nEND:VCALENDAR")
        try await old.load(#"{"posts": [{"title": "Secret"}]}"#)
        try await old.store.write { transaction in
            try transaction.items.change(TodoContent.self, Self.first) { todo in
                todo.title = "Sow"
                todo.notes = ""
            }
        }
        try await delete([.post], on: old)
        #expect(try old.export(format).contains("Sow"))
        #expect(try !old.export(format).contains("Secret"))
    }

    @Test func `marks reach a live post, and nothing else does`() async throws {
        let server = new.server.id
        try await new.store.write { try $0.items.add(PostContent(), to: server, uuid: "p") }
        let file = #"{"posts": [{"uuid": "p", "title": "Other", "starred": true, "unread": false}]}"#
        #expect(try await new.load(file).updated == [.post: 1])
        var expected = PostContent()
        expected.isStarred = true
        expected.isUnread = false
        #expect(try new.items(PostContent.self).map(\.content) == [expected])
    }
}
