import Foundation
import PosternModel
import PosternServices
import PosternStore
import PosternSync
import Testing

struct TransferTests {
    private let blog: String = """
        {"users": [{"id": 1, "name": "Ann", "email": "ann@example.org"}],
         "posts": [{"id": 1, "userId": 1, "title": "Beans", "uuid": "p", "modified": "2026-01-01"}],
         "comments": [{"id": 2, "postId": 1, "parent": 1, "body": "Thanks"}, {"id": 1, "postId": 1, "body": "Fine"}]}
        """
    private let alarm: String = """
        BEGIN:VCALENDAR
        BEGIN:VTODO
        UID:u
        SUMMARY:Sow
        X-SHELF;ROW=2:top
        BEGIN:VALARM
        TRIGGER:-PT5M
        END:VALARM
        END:VTODO
        END:VCALENDAR
        """

    @Test func `a backup of a restored backup is the same, with its comments, authors and alarms`() async throws {
        let first = try await Computer()
        let second = try await Computer()
        for file in [blog, alarm] { try await first.load(file) }
        let backup = try first.export(.json)
        try await second.load(backup)
        #expect(try second.export(.json) == backup)
        #expect(["ann@example.org", "Thanks", "VALARM", "sam@blog.example"].allSatisfy(backup.contains))
        let comments = try second.items(CommentContent.self)
        #expect(comments.map(\.parent) == [nil, comments.first?.uuid])
    }

    @Test func `an edited to-do is exported with what Postern does not understand`() async throws {
        let computer = try await Computer()
        try await computer.load(alarm)
        let id = try #require(computer.items(TodoContent.self).first).id
        try await computer.store.write { try $0.items.change(TodoContent.self, id) { $0.title = "Reap" } }
        let text = try computer.export(.ics)
        #expect(["SUMMARY:Reap", "X-SHELF;ROW=2:top", "TRIGGER:-PT5M"].allSatisfy(text.contains))
    }

    @Test func `in an account with a server, posts are drafts and comments are never sent`() async throws {
        let computer = try await Computer()
        try await computer.load(blog, into: computer.server)
        #expect(try computer.items(PostContent.self).map { $0.status == .draft && $0.isPending } == [true])
        #expect(try computer.items(CommentContent.self).map(\.isPending) == [false, false])
        #expect(try await computer.load(blog, into: computer.server).added.isEmpty)
    }

    @Test func `a Markdown file that is no draft still reaches a server as one`() async throws {
        let computer = try await Computer()
        try await computer.load("---\ntitle: Rye\ndraft: false\n---\nSlow.", into: computer.server)
        #expect(try computer.items(PostContent.self).map(\.status) == [.draft])
    }

    @Test func `an import never changes a live post`() async throws {
        let computer = try await Computer()
        var post = PostContent()
        post.title = "Live"
        try await computer.add([post], to: computer.server)
        let uuid = try #require(computer.items(PostContent.self).first).uuid
        let file = #"{"posts": [{"uuid": "\#(uuid)", "title": "Other", "modified": "2030-01-01"}]}"#
        #expect(try await computer.load(file, into: computer.server).differing == 1)
        #expect(try computer.items(PostContent.self).map(\.content) == [post])
    }

    @Test func `a backup adds no copy of what a server account still holds, and restores it elsewhere`() async throws {
        let first = try await Computer()
        let second = try await Computer()
        try await first.load(blog, into: first.server)
        let backup = try first.export(.json)
        #expect(try await first.load(backup).skipped == [.post: 1, .comment: 2])
        #expect(try await second.load(backup).added == [.post: 1, .comment: 2])
        #expect(try second.items(CommentContent.self).allSatisfy { $0.account == second.local.id })
    }

    @Test func `a newer table changes only the columns that it has`() async throws {
        let computer = try await Computer()
        try await computer.load("uuid,title,notes,modified\nu,Sow,In rows,2026-01-01")
        #expect(try await computer.load("uuid,title,modified\nu,Reap,2026-01-02").updated == [.todo: 1])
        #expect(try computer.items(TodoContent.self).map { [$0.title, $0.notes] } == [["Reap", "In rows"]])
    }

    @Test func `a deleted item comes back as it last stood, not as an older file has it`() async throws {
        let computer = try await Computer()
        try await computer.load(blog)
        let id = try #require(computer.items(PostContent.self).first).id
        try await computer.store.write { transaction in
            try transaction.items.change(PostContent.self, id) { $0.title = "Peas" }
            try transaction.items.delete(PostContent.self, id)
        }
        #expect(try computer.export(.json).contains(#""comments": [],"#))
        try await computer.load(blog)
        #expect(try computer.items(PostContent.self).map(\.title) == ["Peas"])
    }

    @Test func `a backup file holds the trash and the history, is private, and never replaces another`() async throws {
        let computer = try await Computer()
        try await computer.load(blog)
        try await computer.store.write { transaction in
            try transaction.items.change(PostContent.self, ItemID(rawValue: 1)) { $0.title = "Peas" }
            try transaction.items.delete(PostContent.self, ItemID(rawValue: 1))
        }
        #expect(try computer.export(.json).contains("Beans"))
        let path = computer.folder.path + "/backup.json"
        try await Backup.write(accounts: [computer.local, computer.server], from: computer.store, toFile: path)
        await #expect(throws: Backup.Failure.self) {
            try await Backup.write(accounts: [], from: computer.store, toFile: path)
        }
        #expect(try String(contentsOfFile: path, encoding: .utf8) == computer.export(.json))
        #expect(try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int == 0o600)
    }

    @Test func `a backup does not double the posts that a new computer has synced, unless an edit was unsent`()
        async throws
    {
        let old = try await Computer()
        let new = try await Computer()
        for computer in [old, new] {
            try await computer.store.write { transaction in
                var post = PostContent()
                var comment = CommentContent()
                for (id, title) in [("1", "Rye"), ("2", "Walk")] {
                    post.title = title
                    post.link = "https://blog.example/?p=\(id)"
                    try transaction.incoming.receive(RemoteItem(id: id, content: post), in: computer.server.id)
                }
                comment.post = "1"
                try transaction.incoming.receive(RemoteItem(id: "1", content: comment), in: computer.server.id)
            }
        }
        let walk = try old.items(PostContent.self)[1].id
        try await old.store.write { try $0.items.change(PostContent.self, walk) { $0.title = "Edited on the train" } }
        var todo = TodoContent()
        todo.post = try old.items(PostContent.self)[0].uuid
        try await old.add([todo])
        let report = try await new.load(old.export(.json))
        #expect(report.added == [.post: 1, .todo: 1])
        #expect(report.skipped == [.post: 1, .comment: 1])
        let posts = try new.items(PostContent.self)
        #expect(posts.map(\.title).sorted() == ["Edited on the train", "Rye", "Walk"])
        #expect(try new.items(TodoContent.self)[0].post == posts.first { $0.title == "Rye" }?.uuid)
    }

    @Test func `a to-do that moves to another account keeps its alarm`() async throws {
        let computer = try await Computer()
        let lines = [
            "BEGIN:VCALENDAR", "BEGIN:VTODO", "UID:a", "SUMMARY:Sow", "BEGIN:VALARM", "TRIGGER:-PT5M", "END:VALARM",
            "END:VTODO", "END:VCALENDAR",
        ]
        try await computer.load(lines.joined(separator: "\r\n"))
        let todo = try computer.items(TodoContent.self)[0]
        try await computer.store.write { try $0.items.move(todo, to: computer.server.id) }
        #expect(try computer.export(.ics).contains("TRIGGER:-PT5M"))
    }

    @Test func `what other programs export keeps its titles and states`() async throws {
        let computer = try await Computer()
        try await computer.load(
            """
            [{"id": 0, "description": "Sow", "entry": "20270101T090000Z", "end": "20270102T090000Z", "parent": "gone",
              "status": "completed", "project": "Garden", "annotations": [{"description": "Peas"}]},
             {"id": 1, "description": "Reap", "entry": "20270101T090000Z", "status": "pending"}]
            """)
        try await computer.load("Subject,% Complete,Status\nFile,0.500,Deferred\nPost,1.000,Completed\n")
        let todos = try computer.items(TodoContent.self)
        #expect(todos.map { "\($0.title) \($0.isCompleted)" } == ["Sow true", "Reap false", "File false", "Post true"])
        #expect(todos[0].list == "Garden")
        #expect(todos[0].notes == "Peas")
        try await computer.load(#"[{"text": "Hoe", "done": false}]"#)
        #expect(try computer.items(TodoContent.self).last?.title == "Hoe")
    }
}
