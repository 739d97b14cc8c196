import Foundation
import PosternModel
import PosternStore
import Testing

@testable import PosternServices

struct ImporterTests {
    @discardableResult
    private func load(_ records: [PortableRecord], into computer: Computer) async throws -> ImportReport {
        try await computer.store.write { transaction in
            var importer = Importer(into: computer.local, in: transaction)
            for record in records { try importer.add(record) }
            return importer.report
        }
    }

    private func post(_ title: String) -> PostContent {
        var post = PostContent()
        post.title = title
        return post
    }

    private func comment(on post: String) -> PortableRecord {
        var comment = CommentContent()
        comment.post = post
        return .comment(PortableItem(sourceID: "1", content: comment))
    }

    @Test func `a second import adds nothing, and a line said twice stays twice`() async throws {
        let computer = try await Computer()
        let repeated = PortableRecord.post(PortableItem(content: post("Twin")))
        let records = [.post(PortableItem(sourceID: "1", content: post("A"))), repeated, repeated, comment(on: "1")]
        #expect(try await load(records, into: computer).added == [.post: 3, .comment: 1])
        let again = try await load(records, into: computer)
        #expect(again.added.isEmpty)
        #expect(again.skipped == [.post: 3, .comment: 1])
    }

    @Test func `two files that share an id do not overwrite each other`() async throws {
        let computer = try await Computer()
        for title in ["A", "B"] {
            try await load([.post(PortableItem(sourceID: "1", content: post(title)))], into: computer)
        }
        #expect(try computer.items(PostContent.self).map(\.title) == ["A", "B"])
    }

    @Test func `only a newer copy replaces an item`() async throws {
        let computer = try await Computer()
        for (title, day, expected) in [("A", "02", "A"), ("Older", "01", "A"), ("Newer", "03", "Newer")] {
            let item = PortableItem(uuid: "u", modified: Date(iso: "2026-01-\(day)"), content: post(title))
            try await load([.post(item)], into: computer)
            #expect(try computer.items(PostContent.self).map(\.title) == [expected])
        }
    }

    @Test func `comments may come in a later file than their posts`() async throws {
        let computer = try await Computer()
        try await load([.post(PortableItem(sourceID: "5", content: post("A")))], into: computer)
        try await load([comment(on: "5")], into: computer)
        let imported = try #require(computer.items(PostContent.self).first)
        #expect(try computer.store.read { try $0.items.comments(on: imported) }.count == 1)
    }

    @Test func `a comment with no post stops the whole import`() async throws {
        let computer = try await Computer()
        await #expect(throws: ImportError.commentWithoutPost(post: "9")) {
            try await load([.post(PortableItem(sourceID: "1", content: post("A"))), comment(on: "9")], into: computer)
        }
        #expect(try computer.items(PostContent.self).isEmpty)
    }
}
