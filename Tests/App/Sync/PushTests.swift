import FoundationEssentials
import PosternContract
import PosternModel
import PosternStore
import PosternSync
import Testing

struct PushTests {
    private let refusal: ServerError = .refused(server: "a.example", status: 403, reason: "Not yours.")

    @Test func `repeated edits go as one request with only their fields, and the reply is kept`() async throws {
        let fixture = try await Fixture<PostContent>(titles: ["a"])
        try await fixture.retitle("a", "b")
        try await fixture.retitle("b", "c  ")
        try await fixture.device.edit(PostContent.self, "c") {
            $0.tags = ["x"]
            $0.isStarred = true
        }
        try await fixture.device.sync()
        #expect(fixture.server.writes == ["update tags title"])
        #expect(
            try fixture.device.items(PostContent.self).map { "\($0.title) \($0.isStarred) \($0.isPending)" } == [
                "c true false"
            ])
    }

    @Test(arguments: ["a", "c"]) func `an edit or undo made during a send survives`(title: String) async throws {
        let fixture = try await Fixture<TodoContent>(titles: ["a"])
        try await fixture.retitle("a", "b ")
        fixture.device.network.spoilWrite(with: nil) { try await fixture.retitle("b", title) }
        #expect(try await fixture.device.sync().problem == nil)
        #expect(try fixture.titles() == [title])
        #expect(fixture.server.titles == [title])
    }

    @Test func `an item deleted while it is being created ends up deleted`() async throws {
        let fixture = try await Fixture<PostContent>(.twoStep)
        try await fixture.device.add(PostContent.sample("a"))
        fixture.device.network.spoilWrite(with: nil) { try await fixture.device.delete(PostContent.self, "a") }
        #expect(try await fixture.device.sync().problem == nil)
        #expect(fixture.server.writes == ["create", "delete"])
    }

    @Test func `a draft's creation is finished though the second request changes no field`() async throws {
        let fixture = try await Fixture<PostContent>(.twoStep)
        var draft = PostContent.sample("a")
        draft.status = .draft
        try await fixture.device.add(draft)
        try await fixture.device.sync()
        #expect(fixture.server.writes == ["create", "update"])
    }

    @Test func `a move whose reply is lost leaves one item and no conflict`() async throws {
        let fixture = try await Fixture<TodoContent>(titles: ["a"])
        try await fixture.device.edit(TodoContent.self, "a") { $0.list = "Work" }
        fixture.device.network.spoilWrite(with: .lostReply)
        await #expect(throws: ServerError.self) { try await fixture.device.sync() }
        #expect(try await fixture.device.sync().problem == nil)
        #expect(try fixture.device.items(TodoContent.self).map(\.remoteID) == ["a-moved"])
    }

    @Test func `creating what the server has already merges the two`() async throws {
        let fixture = try await Fixture<TodoContent>()
        var mine = TodoContent.sample("a")
        mine.notes = "Mine"
        try await fixture.device.add(mine)
        var theirs = RemoteItem(id: "a", content: TodoContent.sample("a"))
        theirs.uuid = try fixture.device.item(TodoContent.self, "a").uuid
        theirs.content.priority = 1
        fixture.server.change { $0.put(theirs) }
        try await fixture.device.sync()
        mine.priority = 1
        #expect(fixture.server.state.withLock { $0.items.values.map(\.content) } == [mine])
    }

    @Test func `a refused item is flagged and not sent again, while the others go on`() async throws {
        let fixture = try await Fixture<TodoContent>(titles: ["a", "c"])
        try await fixture.retitle("a", "bad")
        try await fixture.retitle("c", "good")
        fixture.server.fail("update", for: "bad", with: refusal)
        try await fixture.device.sync()
        let report = try await fixture.device.sync()
        #expect(report.problem == "1 change refused or needing a decision. Run `postern conflicts` to see why.")
        #expect(report.counts.retryAt == nil)
        #expect(fixture.server.writes.count == 2)
        #expect(try fixture.device.states() == [.refused(reason: refusal.description)])
        #expect(fixture.server.titles == ["a", "good"])

        try await fixture.device.decide { try $0.retry($1) }
        try await fixture.device.sync()
        #expect(fixture.server.writes.count == 3)
        try await fixture.retitle("bad", "mended")
        try await fixture.device.sync()
        #expect(fixture.server.titles == ["good", "mended"])
    }

    @Test func `a refusal does not fall on an edit made since`() async throws {
        let fixture = try await Fixture<TodoContent>(titles: ["a"])
        try await fixture.retitle("a", "bad")
        fixture.server.fail("update", for: "bad", with: refusal)
        fixture.device.network.spoilWrite(with: nil) { try await fixture.retitle("bad", "mended") }
        try await fixture.device.sync()
        try await fixture.device.sync()
        #expect(fixture.server.titles == ["mended"])
    }

    @Test func `an item that always breaks the connection holds up nothing else`() async throws {
        let fixture = try await Fixture<TodoContent>(titles: ["a", "b", "c"])
        try await fixture.retitle("a", "huge")
        try await fixture.retitle("b", "small")
        fixture.editOnServer("c") { $0.content.title = "theirs" }
        fixture.server.fail("update", for: "huge", with: .timedOut(server: "a.example"))
        for _ in 1...2 { await #expect(throws: ServerError.self) { try await fixture.device.sync() } }
        #expect(fixture.server.titles == ["a", "small", "theirs"])
        #expect(try fixture.titles() == ["huge", "small", "theirs"])
    }

    @Test func `an item that never stops changing is put off`() async throws {
        let fixture = try await Fixture<TodoContent>(titles: ["a"])
        try await fixture.retitle("a", "b")
        fixture.server.fail("update", with: .changedMeanwhile(server: "a.example"))
        let counts = try await fixture.device.sync().counts
        #expect(counts.waiting == 1)
        #expect(counts.retryAt != nil)
        #expect(fixture.server.writes.count == 5)
    }

    @Test func `a schedule whose time has passed is held until the person publishes it`() async throws {
        let fixture = try await Fixture<PostContent>(.twoStep)
        var post = PostContent.sample("a")
        post.status = .scheduled
        post.date = fixture.now + 60
        try await fixture.device.add(post)
        fixture.advance(by: 61)
        try await fixture.device.sync()
        #expect(try fixture.device.states() == [.held])
        #expect(fixture.server.writes.isEmpty)
        try await fixture.device.decide { try $0.retry($1) }
        try await fixture.device.sync()
        #expect(fixture.server.state.withLock { $0.items.values.map(\.content.status) } == [.published])
    }

    @Test(arguments: [(-7200.0, true), (7200.0, false)])
    func `a schedule goes by the server's clock`(lead: Double, isHeld: Bool) async throws {
        let fixture = try await Fixture<PostContent>(.twoStep)
        fixture.server.change { $0.time = fixture.now - lead }
        var post = PostContent.sample("a")
        post.status = .scheduled
        post.date = fixture.now - lead / 2
        try await fixture.device.add(post)
        let report = try await fixture.device.sync()
        #expect(try fixture.device.states() == (isHeld ? [.held] : []))
        #expect(fixture.server.titles == (isHeld ? [] : ["a"]))
        #expect(report.notices.first?.contains(isHeld ? "2 hours behind" : "2 hours ahead of") == true)
    }

    @Test func `a post that the trash no longer holds is made anew when its deletion is undone`() async throws {
        let fixture = try await Fixture<PostContent>(.twoStep, titles: ["a"])
        let post = try await fixture.device.delete(PostContent.self, "a")
        try await fixture.device.sync()
        fixture.server.change { $0.trash = [:] }
        try await fixture.device.restore(post)
        try await fixture.device.sync()
        #expect(fixture.server.writes == ["delete", "restore", "create", "update status"])
        #expect(try fixture.titles() == ["a"])
    }
}
