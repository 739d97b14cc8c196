import FoundationEssentials
import PosternContract
import PosternModel
import PosternStore
import PosternSync
import Testing

/// Servers that lose items, or go back to earlier versions of them.
struct LossTests {
    private func post(_ title: String, day: Int) -> PostContent {
        var post = PostContent.sample(title)
        post.body = "On \(title)"
        post.date = Date(timeIntervalSince1970: Double(day * 86_400))
        return post
    }

    @Test func `a server that is restored wins, the newer text is kept, and the sync says so once`() async throws {
        let fixture = try await Fixture<PostContent>(.twoStep, titles: ["a"])
        let restore = fixture.server.backUp()
        try await fixture.retitle("a", "newer")
        try await fixture.device.sync()
        restore()
        let report = try await fixture.device.sync()
        #expect(report.reverted == 1)
        #expect(report.notices.first?.contains("history") == true)
        #expect(try fixture.titles() == ["a"])
        #expect(try fixture.device.keptTexts(PostContent.self).contains(.text("newer")))
        #expect(try await fixture.device.sync().reverted == 0)
    }

    @Test func `a waiting edit does not lose the lines that a restored server lacks`() async throws {
        let fixture = try await Fixture<PostContent>(.twoStep, titles: ["a"])
        let device = fixture.device
        try await device.edit(PostContent.self, "a") { $0.body = "one\n\nmiddle\n\nend\n" }
        try await device.sync()
        let restore = fixture.server.backUp()
        try await device.edit(PostContent.self, "a") { $0.body = "one two\n\nmiddle\n\nend\n" }
        try await device.sync()
        restore()
        try await device.edit(PostContent.self, "a") { $0.body = "one two\n\nmiddle\n\nthe end\n" }
        #expect(try await device.sync().counts.conflicts == 1)
        #expect(try device.item(PostContent.self, "a").body == "one two\n\nmiddle\n\nthe end\n")
    }

    @Test(arguments: [false, true])
    func `a post that gets the id of a lost one is another post`(isLossSeen: Bool) async throws {
        let fixture = try await Fixture<PostContent>(.twoStep)
        let device = fixture.device
        let restore = fixture.server.backUp()
        try await device.add(post("Rye", day: 1))
        try await device.sync()
        let rye = try device.item(PostContent.self, "Rye")
        let id = try #require(rye.remoteID)
        restore()
        var removed = try await isLossSeen ? device.sync().removed[.post, default: 0] : 0
        fixture.server.change { state in
            state.idCount = 1
            state.put(RemoteItem(id: id, content: post("Beans", day: 2)))
        }
        removed += try await device.sync().removed[.post, default: 0]
        #expect(removed == 1)
        #expect(try device.trash(PostContent.self).map(\.content) == [rye.content])

        try await device.restoreFromTrash(rye)
        try await device.sync()
        #expect(fixture.server.titles == ["Beans", "Rye"])
        #expect(try device.item(PostContent.self, "Rye").status == .draft)
    }

    @Test func `a restored post is not written over another that has its id in the server's trash`() async throws {
        let fixture = try await Fixture<PostContent>(.twoStep, titles: ["a"])
        let lost = try fixture.device.item(PostContent.self, "a")
        fixture.server.change { state in
            state.items = [:]
            state.trash = ["a": post("Beans", day: 2)]
        }
        try await fixture.device.sync()
        try await fixture.device.restoreFromTrash(lost)
        try await fixture.device.sync()
        #expect(fixture.server.state.withLock { $0.trash["a"]?.title } == "Beans")
        #expect(fixture.server.titles == ["a"])
    }

    @Test func `a restored post that the server has again stays published, and gets the edits`() async throws {
        let fixture = try await Fixture<PostContent>(.twoStep, titles: ["a"])
        let lost = try fixture.device.item(PostContent.self, "a")
        fixture.server.setListsNothing(true)
        try await fixture.device.sync()
        fixture.server.setListsNothing(false)
        try await fixture.device.restoreFromTrash(lost)
        try await fixture.retitle("a", "b")
        #expect(try await fixture.device.sync().problem == nil)
        #expect(fixture.server.writes == ["update title"])
        #expect(try fixture.device.item(PostContent.self, "b").status == .published)
    }

    @Test func `a removal is reported by the next sync that comes to its end`() async throws {
        let fixture = try await Fixture<TodoContent>(titles: ["a", "b"])
        fixture.server.change { $0.items["a"] = nil }
        try await fixture.retitle("b", "c")
        fixture.server.fail("update", with: .timedOut(server: "a.example"))
        for _ in 1...2 { await #expect(throws: ServerError.self) { try await fixture.device.sync() } }
        #expect(try fixture.titles() == ["c"])
        fixture.server.recover()
        #expect(try await fixture.device.sync().removed == [.todo: 1])
        #expect(try await fixture.device.sync().removed == [.todo: 0])
    }

    @Test func `an item that stays as a conflict, or that the person deleted, does not count as removed`() async throws
    {
        let fixture = try await Fixture<TodoContent>(titles: ["a", "b"])
        try await fixture.retitle("a", "mine")
        try await fixture.device.delete(TodoContent.self, "b")
        fixture.server.change { $0.items = [:] }
        #expect(try await fixture.device.sync().removed == [.todo: 0])
        #expect(try fixture.titles() == ["mine"])
    }

    @Test func `a listing that lacks what was just sent does not remove it`() async throws {
        let fixture = try await Fixture<TodoContent>()
        try await fixture.device.add(TodoContent.sample("a"))
        fixture.server.setListsNothing(true)
        try await fixture.device.sync()
        #expect(try fixture.titles() == ["a"])
    }
}
