import PosternModel
import Testing

struct IssueDecisionTests {
    private var conflicted: PostState {
        var state = PostState.waiting(post("Mine", body: "mine"), base: post("Theirs", body: "theirs"))
        state.content.isStarred = true
        state.conflicts.theirValues = [.title: .text("Theirs"), .body: .text("theirs"), .format: .text("html")]
        return state
    }

    @Test(arguments: [("theirs", TextFormat.html), ("mine", .text), ("a third", .text)])
    func `the format follows the chosen body, and other fields stay in conflict`(body: String, format: TextFormat)
        throws
    {
        let decision = try IssueDecision(resolving: conflicted, with: .values([.body: .text(body)]))
        #expect(decision.content.body == body)
        #expect(decision.content.format == format)
        #expect(decision.conflicts.theirValues == [.title: .text("Theirs")])
    }

    @Test func `a value of the wrong type is refused`() {
        #expect(throws: ResolutionError.wrongValue(.title)) {
            try IssueDecision(resolving: conflicted, with: .values([.title: .null]))
        }
    }

    @Test func `keeping answers a deletion first, and the fields only after that`() throws {
        var state = conflicted
        state.conflicts.deletedBy = .server
        #expect(try IssueDecision(resolving: state, with: .keep).conflicts == conflicted.conflicts)
        #expect(try IssueDecision(resolving: conflicted, with: .keep).conflicts.isEmpty)
    }

    @Test func `deleting keeps the conflicts, for an undo`() throws {
        let decision = try IssueDecision(resolving: conflicted, with: .delete)
        #expect(decision.isDeleted)
        #expect(decision.conflicts == conflicted.conflicts)
    }

    @Test func `discarding returns to the server's copy, but keeps a star`() {
        let decision = IssueDecision(discarding: conflicted, serverFields: [.title, .body, .format])
        #expect(decision.content == post("Theirs", body: "theirs") { $0.isStarred = true })
        #expect(decision.conflicts.isEmpty)
    }

    @Test func `discarding deletes a new item and restores a deleted one`() {
        #expect(IssueDecision(discarding: .waiting(post("A"), base: nil), serverFields: [.title]).isDeleted)
        #expect(!IssueDecision(discarding: .deleting(post("A")), serverFields: [.title]).isDeleted)
    }
}
