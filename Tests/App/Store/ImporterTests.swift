import Foundation
import PosternModel
import Testing

@testable import PosternStore

struct ImporterTests {
    @discardableResult
    private func load(_ records: [PortableRecord], into fixture: Fixture) async throws -> ImportReport {
        try await fixture.store.write { transaction in
            var importer = Importer(into: fixture.local, in: transaction)
            for record in records { try importer.add(record) }
            return importer.report
        }
    }

    private func comment(on post: String) -> PortableRecord {
        var comment = CommentContent()
        comment.post = post
        return .comment(PortableItem(sourceID: "1", content: comment))
    }

    @Test func `a second import adds nothing, and a line said twice stays twice`() async throws {
        let fixture = try await Fixture()
        let twin = PortableRecord.post(PortableItem(content: post("Twin")))
        let records = [.post(PortableItem(sourceID: "1", content: post("A"))), twin, twin, comment(on: "1")]
        #expect(try await load(records, into: fixture).added == [.post: 3, .comment: 1])
        let again = try await load(records, into: fixture)
        #expect(again.added.isEmpty && again.skipped == [.post: 3, .comment: 1])
    }

    @Test func `two files that share an id do not overwrite each other`() async throws {
        let fixture = try await Fixture()
        for title in ["A", "B"] {
            try await load([.post(PortableItem(sourceID: "1", content: post(title)))], into: fixture)
        }
        #expect(try fixture.posts().map(\.title) == ["A", "B"])
    }

    @Test func `only a newer copy replaces an item`() async throws {
        let fixture = try await Fixture()
        for (title, day, expected) in [("A", "02", "A"), ("Older", "01", "A"), ("Newer", "03", "Newer")] {
            let item = PortableItem(uuid: "u", modified: Date(iso: "2026-01-\(day)"), content: post(title))
            try await load([.post(item)], into: fixture)
            #expect(try fixture.posts().map(\.title) == [expected])
        }
    }

    @Test func `comments may come in a later file than their posts`() async throws {
        let fixture = try await Fixture()
        try await load([.post(PortableItem(sourceID: "5", content: post("A")))], into: fixture)
        try await load([comment(on: "5")], into: fixture)
        let post = try #require(fixture.posts().first)
        #expect(try fixture.store.read { try $0.comments(on: post) }.count == 1)
    }

    @Test func `a comment with no post stops the whole import`() async throws {
        let fixture = try await Fixture()
        await #expect(throws: StoreError.commentWithoutPost(post: "9")) {
            try await load([.post(PortableItem(sourceID: "1", content: post("A"))), comment(on: "9")], into: fixture)
        }
        #expect(try fixture.posts().isEmpty)
    }
}
