import PosternMarkup
import PosternModel
import Testing

struct MergingInSyncTests {
    private func pull(_ theirs: PostContent, into state: PostState, baseHTML: String? = nil) -> PostState {
        let support = Capabilities.Support(fields: [.title, .body, .format, .tags], isWritable: true)
        let reconciler = Reconciler<PostContent>(support: support, baseHTML: baseHTML, render: TextFormat.renderHTML)
        return reconciler.merging(ServerCopy(theirs), into: state).state
    }

    private func text(_ body: String, _ format: TextFormat = .text) -> PostContent {
        post("A", body: body) { $0.format = format }
    }

    private func review(_ state: PostState) throws -> ConflictReview {
        let conflict = try #require(state.conflict)
        let issue = SyncIssue(
            place: SyncIssue.Place(section: [], key: .null), kind: .post, item: ItemID(rawValue: 1),
            account: AccountID(rawValue: 1), label: "A", change: .edit, state: .conflict(conflict))
        return ConflictReview(ConflictDetail(issue, conflict: conflict, state: state, render: TextFormat.renderHTML))
    }

    private func settle(_ state: PostState, taking side: ConflictReview.Side) throws -> PostContent {
        let decision = try IssueDecision(resolving: state, with: review(state).resolution(taking: side, text: nil))
        #expect(decision.conflicts.isEmpty)
        return decision.content
    }

    @Test func `tags are merged as sets`() {
        let state = PostState.waiting(
            post("A") { $0.tags = ["b", "c", "mine"] }, base: post("A") { $0.tags = ["a", "b", "c"] })
        let merged = pull(post("A") { $0.tags = ["theirs", "a", "b"] }, into: state)
        #expect(merged.content.tags == ["b", "mine", "theirs"])
        #expect(merged.conflicts.isEmpty)
    }

    @Test func `a second change from the server reaches both sides of an open conflict`() throws {
        let first = pull(text("a\ntheirs\nc\nd"), into: .waiting(text("A\nmine\nc\nd"), base: text("a\nb\nc\nd")))
        let second = pull(text("a\ntheirs\nc\nD"), into: first)
        #expect(try settle(second, taking: .mine).body == "A\nmine\nc\nD")
        #expect(try settle(second, taking: .theirs).body == "A\ntheirs\nc\nD")
        #expect(try settle(second, taking: .both).body == "A\nmine\ntheirs\nc\nD")
    }

    @Test func `a conflict ends when the server comes round to my lines`() {
        let first = pull(text("a\ntheirs"), into: .waiting(text("A\nmine"), base: text("a\nb")))
        #expect(pull(text("a\nmine"), into: first) == .waiting(text("A\nmine"), base: text("a\nmine")))
    }

    @Test(arguments: ["a\nnew\nb\nc", "a\nb\nc"])
    func `an insertion whose reply was lost is neither doubled nor brought back`(mine: String) {
        let attempt = SendAttempt(.update, of: text("a\nnew\nb\nc"))
        let state = pull(
            text("a\nnew\nb\nC"), into: .waiting(text("top\n\(mine)"), base: text("a\nb\nc"), attempt: attempt))
        #expect(state.content.body == "top\n\(mine.dropLast())C")
        #expect(state.conflicts.isEmpty)
    }

    @Test(arguments: [
        ["<p>one</p>\n<p>two</p>\n<p>THREE</p>\n", "<p><em>ONE</em></p>\n<p>two</p>\n<p>THREE</p>\n"],
        ["one\n\ntwo\n\nTHREE", "<em>ONE</em>\n\ntwo\n\nTHREE"],
    ])
    func `Markdown edited here is merged with HTML edited there`(texts: [String]) {
        let state = PostState.waiting(
            text("*ONE*\n\ntwo\n\nthree", .markdown), base: text("one\n\ntwo\n\nthree", .markdown))
        let merged = pull(text(texts[0], .html), into: state)
        #expect(merged.content == text(texts[1], .html))
        #expect(merged.conflicts.isEmpty)
    }

    @Test func `what the server tidied is not taken for an edit`() {
        let state = PostState.waiting(text("ONE <x>\n\ntwo", .markdown), base: text("one <x>\n\ntwo", .markdown))
        let merged = pull(text("<p>one </p>\n<p>TWO</p>\n", .html), into: state, baseHTML: "<p>one </p>\n<p>two</p>\n")
        #expect(merged.content.body == "<p>ONE <x></p>\n<p>TWO</p>\n")
        #expect(merged.conflicts.isEmpty)
    }

    @Test func `a conflict is shown in one markup, and taking mine keeps the Markdown`() throws {
        let mine = text("*mine*\n\ntwo", .markdown)
        let theirs = text("<p>theirs</p>\n<p>two</p>\n", .html)
        let state = pull(theirs, into: .waiting(mine, base: text("one\n\ntwo", .markdown)))
        let hunks = try review(state).questions.compactMap(\.hunk)
        #expect(hunks.map(\.mine) == [["<p><em>mine</em></p>"]])
        #expect(hunks.map(\.theirs) == [["<p>theirs</p>"]])
        #expect(try settle(state, taking: .mine) == mine)
        #expect(try settle(state, taking: .theirs) == theirs)
        #expect(try settle(state, taking: .both) == text("<p><em>mine</em></p>\n<p>theirs</p>\n<p>two</p>\n", .html))
    }

    @Test func `a conflict that was stored unmerged asks about every difference`() throws {
        var state = PostState.waiting(text("A\nb\nc"), base: text("a\nb\nC"))
        state.conflicts.theirValues = [.body: .text("a\nb\nC"), .tags: ["x"].fieldValue]
        #expect(try review(state).questions.map(\.field.name) == [.tags, .body, .body])
        #expect(try settle(state, taking: .both).tags == ["x"])
    }
}
