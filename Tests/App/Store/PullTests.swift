import PosternModel
import PosternSync
import Testing

@testable import PosternStore

struct PullTests {
    @Test func `a pull updates an item in place and keeps its marks`() async throws {
        let fixture = try await Fixture()
        let first = try #require(await fixture.pull(post("A")))
        try await fixture.edit(first) { $0.isUnread = false }
        let second = try #require(await fixture.pull(post("B")))
        #expect(second.id == first.id)
        #expect(second.title == "B")
        #expect(!second.isUnread)
        #expect(!second.isPending)
    }

    @Test func `a waiting edit survives any number of pulls`() async throws {
        let fixture = try await Fixture()
        try await fixture.edit(#require(await fixture.pull(post("A")))) { $0.title = "Mine" }
        try await fixture.pull(post("A"))
        let merged = try #require(await fixture.pull(post("A", body: "theirs")))
        #expect([merged.title, merged.body] == ["Mine", "theirs"])
        #expect(merged.isPending)
        #expect(try fixture.conflicts().isEmpty)
    }

    @Test func `the same edit on both sides is no conflict and no longer waits`() async throws {
        let fixture = try await Fixture()
        try await fixture.edit(#require(await fixture.pull(post("A")))) { $0.title = "B" }
        try await fixture.pull(post("B"))
        #expect(try fixture.waiting() == 0)
        #expect(try fixture.conflicts().isEmpty)
    }

    @Test func `different edits of one field are both kept`() async throws {
        let fixture = try await Fixture()
        try await fixture.edit(#require(await fixture.pull(post("A")))) { $0.title = "Mine" }
        try await fixture.pull(post("Theirs"))
        try await fixture.pull(post("Theirs"))
        #expect(try fixture.conflicts() == [.overTitle])
    }

    @Test func `the server deletes an untouched item but not an edited one`() async throws {
        let fixture = try await Fixture()
        try await fixture.pull(post("Untouched"), id: "1")
        try await fixture.edit(#require(await fixture.pull(post("A"), id: "2"))) { $0.title = "Mine" }
        try await fixture.store.write { transaction in
            for id in ["1", "2"] {
                try transaction.incoming.receiveDeletion(PostContent.self, remoteID: id, in: fixture.server.id)
            }
        }
        #expect(try fixture.posts().map(\.title) == ["Mine"])
        #expect(try fixture.conflicts() == [.deletedThere])
    }

    @Test func `a deleted item stays deleted until the server edits it`() async throws {
        let fixture = try await Fixture()
        let pulled = try #require(await fixture.pull(post("A")))
        try await fixture.store.write { try $0.items.delete(PostContent.self, pulled.id) }
        #expect(try await fixture.pull(post("A")) == nil)
        #expect(try await fixture.pull(post("Theirs"))?.title == "Theirs")
        #expect(try fixture.conflicts() == [.deletedHere])
    }

    @Test func `a comment finds its post by the server's id`() async throws {
        let fixture = try await Fixture()
        let pulled = try #require(await fixture.pull(post("A"), id: "7"))
        try await fixture.store.write { transaction in
            for (id, post) in [("1", "7"), ("2", "8")] {
                var comment = CommentContent()
                comment.post = post
                comment.body = "On \(post)"
                try transaction.incoming.receive(RemoteItem(id: id, content: comment), in: fixture.server.id)
            }
        }
        #expect(try fixture.store.read { try $0.items.comments(on: pulled) }.map(\.body) == ["On 7"])
        #expect(
            try fixture.store.read { try $0.listings.row(of: .posts(in: fixture.all), id: pulled.id) }?.comments == 1)
    }
}
