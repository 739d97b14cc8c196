import PosternContract
import PosternModel
import PosternStore
import PosternSync
import Synchronization
import Testing

struct PullTests {
    @Test func `a sync reports only what changed, and its progress`() async throws {
        let fixture = try await Fixture<PostContent>(titles: ["a", "b", "c"])
        fixture.server.change {
            $0.items["b"] = nil
            $0.put(RemoteItem(id: "d", content: .sample("d")))
        }
        try await fixture.retitle("a", "mine")
        let steps = Mutex<[SyncProgress]>([])
        let report = try await fixture.device.sync { step in steps.withLock { $0.append(step) } }
        #expect([report.sent, report.received, report.removed] == [[.post: 1], [.post: 1], [.post: 1]])
        #expect(report.problem == nil)
        #expect(report.notices.isEmpty)
        #expect(try fixture.titles() == ["mine", "c", "d"])
        #expect(
            steps.withLock { $0.prefix(3) } == [
                .sending(.post, done: 0, total: 1), .receiving(.post, count: 0), .receiving(.post, count: 1),
            ])
    }

    @Test func `a login that expires midway deletes nothing, keeps the cursor and marks the account`() async throws {
        let fixture = try await Fixture<PostContent>(titles: ["a", "b"])
        fixture.server.change { state in
            state.items["b"] = nil
            for title in ["c", "d"] { state.put(RemoteItem(id: title, content: .sample(title))) }
        }
        let failure = ServerError.needsPassword(server: "a.example")
        fixture.server.fail("pull", for: "d", with: failure)
        await #expect(throws: failure) { try await fixture.device.sync() }
        #expect(try fixture.titles() == ["a", "b", "c"])
        #expect(try fixture.account().needsPassword)
        #expect(try fixture.counts().retryAt == nil)

        fixture.server.recover()
        try await fixture.device.sync()
        #expect(fixture.server.state.withLock { $0.lastKnown?.cursors } == ["token": "2"])
        #expect(try fixture.titles() == ["a", "c", "d"])
        #expect(try !fixture.account().needsPassword)
    }

    @Test func `an unreadable item is flagged until it is mended or gone, and its copy stays`() async throws {
        let fixture = try await Fixture<TodoContent>(titles: ["a"])
        fixture.server.change {
            $0.items = [:]
            $0.unreadable = ["a", "b"].map { UnreadableItem(id: $0, version: "9", reason: "No UID.") }
        }
        let report = try await fixture.device.sync()
        #expect(report.problem == nil)
        #expect(report.notices.count == 1)
        #expect(try fixture.device.states() == [.unreadable(reason: "No UID."), .unreadable(reason: "No UID.")])
        #expect(try fixture.titles() == ["a"])

        fixture.server.change {
            $0.unreadable = []
            $0.put(RemoteItem(id: "a", content: .sample("mended")))
        }
        try await fixture.device.sync()
        #expect(fixture.server.state.withLock { $0.lastKnown?.versions } == ["a": "9", "b": "9"])
        #expect(try fixture.device.states() == [])
        #expect(try fixture.titles() == ["mended"])
    }

    @Test(arguments: [false, true])
    func `a to-do that another client moves stays one item, and keeps a waiting edit`(isEdited: Bool) async throws {
        let fixture = try await Fixture<TodoContent>(titles: ["a"])
        let before = try fixture.device.item(TodoContent.self, "a")
        fixture.editOnServer("a") {
            $0.id = "work/a"
            $0.content.list = "Work"
        }
        if isEdited { try await fixture.retitle("a", "a, edited") }
        let report = try await fixture.device.sync()
        let after = try fixture.device.item(TodoContent.self, "a")
        #expect((after.id, after.uuid, after.remoteID, after.list) == (before.id, "a", "work/a", "Work"))
        #expect(report.removed == [.todo: 0])
        #expect(report.problem == nil)
        #expect(fixture.server.titles == [isEdited ? "a, edited" : "a"])
    }

    @Test func `one UID in two lists makes two items, at every sync`() async throws {
        let fixture = try await Fixture<TodoContent>(titles: ["a"])
        fixture.server.change { $0.put(RemoteItem(id: "work/a", content: .sample("copy"), uuid: "a")) }
        try await fixture.device.sync()
        fixture.editOnServer("work/a") { $0.content.title = "copy, edited" }
        try await fixture.device.sync()
        #expect(try fixture.titles() == ["a", "copy, edited"])
    }

    @Test func `a read-only item or list takes no edit`() async throws {
        let fixture = try await Fixture<TodoContent>(titles: ["a", "b", "c"])
        fixture.editOnServer("a") { $0.isReadOnly = true }
        fixture.editOnServer("b") { $0.content.list = "Team" }
        let lists = [RemoteList(name: "Home"), RemoteList(name: "Team", isReadOnly: true)]
        fixture.server.change { $0.lists = lists }
        let device = fixture.device
        try await device.sync()
        #expect(try device.store.read { try $0.servers.lists(in: device.account) } == lists)
        let items = try device.items(TodoContent.self)
        #expect(try device.store.read { try items.map($0.permissions.isReadOnly) } == [true, true, false])

        let locked = StoreError.readOnlyList("Team")
        await #expect(throws: StoreError.readOnlyItem(.todo, label: "a")) {
            try await device.delete(TodoContent.self, "a")
        }
        await #expect(throws: locked) { try await device.edit(TodoContent.self, "b") { $0.list = "Home" } }
        await #expect(throws: locked) { try await device.edit(TodoContent.self, "c") { $0.list = "Team" } }
        await #expect(throws: locked) { try await device.add(items[1].content) }
        #expect(try device.items(TodoContent.self) == items)
    }

    @Test func `a kind that the server withdraws turns read-only, and its waiting edit can be discarded`() async throws
    {
        let fixture = try await Fixture<TodoContent>(titles: ["a"])
        try await fixture.retitle("a", "mine")
        fixture.server.change { $0.support = nil }
        #expect(try await fixture.device.sync().counts.waiting == 1)
        #expect(try fixture.account().capabilities[.todo]?.isWritable == false)
        try await fixture.device.decide { try $0.discard($1) }
        #expect(try fixture.titles() == ["a"])
        #expect(try fixture.device.states() == [])
    }
}
