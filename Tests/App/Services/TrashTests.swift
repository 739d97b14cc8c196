import Foundation
import PosternModel
import PosternServices
import PosternStore
import PosternSync
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct TrashTests {
    private func entries(in app: TestApp) throws -> [TrashEntry] {
        try app.services.trash.entries(in: app.visible).readNow()
    }

    private func delete<Content>(_ number: Int, from items: ItemService<Content>, in app: TestApp) async throws {
        try await items.delete(items.require(id(number), in: app.state.loggedInAccounts))
    }

    @discardableResult
    private func restore(_ ids: [TrashEntry.ID], in app: TestApp) async throws -> Restoration {
        let restoration = try #require(
            try app.services.trash.restoration(of: Set(ids), in: app.state.loggedInAccounts).readNow())
        try await app.services.trash.restore(restoration)
        return restoration
    }

    @Test func `whatever removes an item, the trash says why and when`() async throws {
        let app = try await TestApp.with(posts: [post("Deleted"), post("Moved")])
        let blog = try await app.addBlog()
        let posts = app.services.posts.items
        try await delete(1, from: posts, in: app)
        try await posts.move(posts.require(id(2), in: app.state.loggedInAccounts), to: blog)
        try await app.services.syncIssues.discardAll(in: blog.id)
        _ = try await posts.add(post("Undone"), to: blog)
        _ = try await app.services.undo.go(.undo)
        app.clock.advance(by: .seconds(5))
        try await app.write { transaction in
            try transaction.incoming.receive(RemoteItem(id: "7", content: post("Lost")), in: blog.id)
            try transaction.incoming.receiveDeletion(PostContent.self, remoteID: "7", in: blog.id)
        }
        let all = try entries(in: app)
        #expect(all.map(\.label) == ["Lost", "Undone", "Moved", "Moved", "Deleted"])
        #expect(all.map(\.reason) == [.sync, .undone, .discarded, .moved, .deleted])
        #expect(all.first?.removed == TestApp.now + 5)
        #expect(app.state.notableRemovals == 1)
    }

    @Test func `a to-do comes back with every field and the subtasks that went with it`() async throws {
        let parent = todo("Clean", due: "2027-02-01") { todo in
            todo.notes = "All of it"
            todo.tags = ["home"]
        }
        let app = try await TestApp.with(todos: [parent])
        try await app.write { [above = try app.todos()[0]] transaction in
            for title in ["Mop", "Dropped earlier"] {
                try transaction.items.add(todo(title) { $0.parent = above.uuid }, to: above.account)
            }
        }
        try await delete(3, from: app.services.todos.items, in: app)
        let before = try app.todos().map(\.content)
        app.clock.advance(by: .seconds(1))
        try await delete(1, from: app.services.todos.items, in: app)

        #expect(try await restore([TrashEntry.ID(.todo, id(1))], in: app).subject == "2 to-dos")
        #expect(try app.todos().map(\.content) == before)
        #expect(try entries(in: app).map(\.label) == ["Dropped earlier"])
    }

    @Test(arguments: [(true, PostStatus.draft, true), (false, .published, false)])
    func `a post returns as a draft only if its server has lost it`(isLost: Bool, status: PostStatus, isPending: Bool)
        async throws
    {
        let app = try TestApp()
        let blog = try await app.addBlog()
        try await app.write { transaction in
            try transaction.incoming.receive(RemoteItem(id: "7", content: post("Rye")), in: blog.id)
            try transaction.items.delete(PostContent.self, id(1))
            if isLost { try transaction.incoming.receiveDeletion(PostContent.self, remoteID: "7", in: blog.id) }
        }
        #expect(try await restore([TrashEntry.ID(.post, id(1))], in: app).site == nil)
        #expect(try app.posts().map(\.status) == [status])
        #expect(try app.posts().map(\.isPending) == [isPending])
    }

    @Test func `an item stays for ninety days, and then goes with its history and its comments`() async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: "secretflour"), post("Soup", body: "leeks")])
        try await app.write { [rye = try app.posts()[0]] transaction in
            var comment = CommentContent()
            comment.post = rye.uuid
            try transaction.items.add(comment, to: rye.account)
            try transaction.items.change(PostContent.self, rye.id) { $0.body = "water" }
        }
        try await delete(1, from: app.services.posts.items, in: app)
        app.clock.advance(by: .seconds(90 * Day.seconds - 1))
        try await app.services.trash.purgeExpired()
        #expect(try entries(in: app).count == 1)

        app.clock.advance(by: .seconds(1))
        try await app.services.trash.purgeExpired()
        #expect(try entries(in: app) == [])
        #expect(throws: StoreError.noSuchItem(.post, id(1))) {
            try app.store.read { try $0.items.stored(PostContent.self, id(1)) }
        }
        #expect(throws: StoreError.noSuchItem(.comment, id(1))) {
            try app.store.read { try $0.items.stored(CommentContent.self, id(1)) }
        }
        #expect(try await app.services.posts.listing(in: app.visible).search(SearchQuery("leeks")) == [id(2)])
        #expect(app.state.counts.posts == 1)
        try await app.store.check()

        guard case .superseded = try await app.services.undo.go(.undo) else {
            Issue.record("A deletion was undone after its item had been purged.")
            return
        }
    }

    @Test func `emptying leaves a deletion that the server has yet to hear of`() async throws {
        let app = try TestApp()
        let server = try await app.connect(todos: #"[{"id": 1, "title": "Sweep"}]"#)
        try await delete(1, from: app.services.todos.items, in: app)
        let ids = Set(try entries(in: app).map(\.id))
        #expect(try await app.services.trash.purge(ids, in: app.visible).unsent == 1)
        await app.services.syncScheduler.syncAll()?.value
        #expect(server.rows(of: "todos") == [])
        #expect(try await app.services.trash.purge(ids, in: app.visible).removed == 1)
    }

    @Test func `an open editor can still save an item that has been purged`() async throws {
        let app = try await TestApp.with(posts: [post("Rye")])
        let posts = app.services.posts.items
        let account = app.state.loggedInAccounts[0]
        let draft = Draft(editing: try app.posts()[0])
        try await delete(1, from: posts, in: app)
        _ = try await app.services.trash.purge([TrashEntry.ID(.post, id(1))], in: app.visible)
        _ = try await posts.save(posts.prepareEdit(post("Rye loaf"), of: draft, from: account, to: account).fetch())
        #expect(try app.posts().map(\.title) == ["Rye loaf"])
    }
}
