import Foundation
import PosternModel
import PosternPresentation
import PosternServices
import PosternTestApp
import PosternTestSupport
import Testing

@MainActor
struct DraftKeeperTests {
    private let app: TestApp
    private let keeper: DraftKeeper

    init() async throws {
        app = try await TestApp.with()
        keeper = app.services.drafts.keeper(of: Draft(of: PostContent(), in: app.account))
    }

    @Test func `the editor's file counts as the only copy until its text has been kept`() async throws {
        let text = try await keeper.editOutside(OutsideText("old", format: .text)) { _ = try await $0() }
        #expect(text == "new")
        #expect(keeper.isInExternalEditor)
        keeper.keep(["body": text])
        #expect(!keeper.isInExternalEditor)
    }

    @Test func `a key in a long post writes a few pages`() async throws {
        let document = TextDocument(String(repeating: "some words in a line\n", count: 50_000))
        keeper.follow(document, as: "body", isEdited: false)
        document.insert("a")
        await keeper.finishWriting()
        func logSize() throws -> Int { try Data(contentsOf: URL(filePath: app.folder.path + "/postern.db-wal")).count }
        let before = try logSize()
        document.insert("b")
        keeper.keep(["title": "Rye"])
        await keeper.finishWriting()
        #expect((1..<30_000).contains(try logSize() - before))
        #expect(try app.drafts().map(\.values) == [["title": "Rye", "body": document.text]])
    }

    @Test(arguments: 1...3)
    func `the store holds what was typed after any run of edits`(seed: Int) async throws {
        var random = SeededGenerator(seed: seed)
        let document = TextDocument("start")
        keeper.follow(document, as: "body", isEdited: false)
        for step in 1...2500 {
            document.moveCursor(to: .random(in: 0...step, using: &random))
            document.insert(random.awkwardText(length: 1) + "x")
            if step % 90 == 0 { document.replaceText(with: String(document.text.dropFirst(5))) }
            if step % 70 == 0 { keeper.keep(step % 140 == 0 ? [:] : ["title": "\(step)"]) }
            guard step % 250 == 0 else { continue }
            await keeper.finishWriting()
            var stored = try #require(app.drafts().first).values
            #expect(stored.removeValue(forKey: "body").map { Array($0.utf8) } == Array(document.text.utf8))
            #expect(stored == keeper.draft.values)
        }
    }

    @Test func `a text that was not edited stays out of the draft, and a discarded draft leaves nothing`() async throws
    {
        keeper.follow(TextDocument("as it was"), as: "body", isEdited: false)
        for title in ["R", "Rye"] {
            keeper.keep(["title": title])
            await keeper.finishWriting()
        }
        #expect(try app.drafts().map(\.values) == [["title": "Rye"]])
        try await keeper.discard().value
        #expect(try app.drafts() == [])
    }
}
