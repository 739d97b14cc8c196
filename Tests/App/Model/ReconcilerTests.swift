import PosternModel
import Testing

struct ReconcilerTests {
    private let reconciler: Reconciler<PostContent> = Reconciler(
        support: .init(fields: [.title, .body, .format, .status, .link], serverSetFields: [.link], isWritable: true))

    private func pull(_ theirs: PostContent, into state: PostState) -> PostState {
        reconciler.merging(ServerCopy(theirs), into: state).state
    }

    // MARK: A copy from the server

    @Test func `an unchanged copy changes nothing`() {
        let outcome = reconciler.merging(ServerCopy(post("A")), into: .synced(post("A")))
        #expect(outcome.state == .synced(post("A")))
        #expect(!outcome.hasRemoteChanges)
    }

    @Test func `their edit is taken, and what the server does not keep stays`() {
        let outcome = reconciler.merging(ServerCopy(post("B")), into: .synced(post("A") { $0.isStarred = true }))
        #expect(outcome.state.content == post("B") { $0.isStarred = true })
        #expect(!outcome.state.isPending)
        #expect(outcome.hasRemoteChanges)
    }

    @Test func `edits of different fields are joined, and theirs becomes the base`() {
        let state = pull(post("A", body: "theirs"), into: .waiting(post("Mine"), base: post("A")))
        #expect(state == .waiting(post("Mine", body: "theirs"), base: post("A", body: "theirs")))
    }

    @Test func `the same edit on both sides leaves nothing to send`() {
        #expect(pull(post("B"), into: .waiting(post("B"), base: post("A"))) == .synced(post("B")))
    }

    @Test func `different edits of one field conflict until the server has mine`() {
        let state = pull(post("Theirs"), into: .waiting(post("Mine"), base: post("A")))
        #expect(state.conflict == .fields([.init(name: .title, mine: .text("Mine"), theirs: .text("Theirs"))]))
        #expect(pull(post("Theirs"), into: state) == state)
        #expect(pull(post("Newer"), into: state).conflicts.theirValues == [.title: .text("Newer")])
        #expect(pull(post("Mine"), into: state) == .synced(post("Mine")))
    }

    @Test func `a body and its format count as one field`() {
        let mine = post("A", body: "mine")
        let state = pull(post("A", body: "a") { $0.format = .html }, into: .waiting(mine, base: post("A", body: "a")))
        #expect(state.content == mine)
        #expect(state.conflict == .fields([.init(name: .body, mine: .text("mine"), theirs: .text("a"))]))
    }

    @Test func `a field that only the server sets never conflicts`() {
        let state = pull(post("A") { $0.link = "new" }, into: .waiting(post("A") { $0.link = "mine" }, base: post("A")))
        #expect(state == .synced(post("A") { $0.link = "new" }))
    }

    @Test(arguments: [true, false])
    func `Markdown is kept for as long as the server's text is unchanged`(hasSameOriginal: Bool) {
        let source = post("A", body: "*a*") { $0.format = .markdown }
        let rendered = post("A", body: "<em>a</em>") { $0.format = .html }
        let outcome = reconciler.merging(ServerCopy(rendered, hasSameOriginal: hasSameOriginal), into: .synced(source))
        #expect(outcome.state == .synced(hasSameOriginal ? source : rendered))
    }

    @Test func `a deletion is disputed only by an edit that someone made`() {
        #expect(pull(post("A"), into: .deleting(post("A"))) == .deleting(post("A")))
        #expect(pull(post("A") { $0.link = "new" }, into: .deleting(post("A"))).isDeleted)
        let disputed = pull(post("Theirs"), into: .deleting(post("A")))
        #expect(disputed.content.title == "Theirs")
        #expect(disputed.conflict == .deletedHere)
    }

    @Test func `an item that was deleted on both sides comes back with the server's copy`() throws {
        let gone = try #require(reconciler.mergingDeletion(into: .synced(post("A"))))
        #expect(pull(post("B"), into: gone) == .synced(post("B")))
    }

    // MARK: A write whose reply was lost

    @Test func `an update that arrived is not taken for someone else's`() {
        let state = PostState.waiting(post("Later"), base: post("A"), attempt: SendAttempt(.update, of: post("Sent")))
        #expect(pull(post("Sent"), into: state) == .waiting(post("Later"), base: post("Sent")))
    }

    @Test func `an update that did not arrive still waits`() {
        let state = PostState.waiting(post("Sent"), base: post("A"), attempt: SendAttempt(.update, of: post("Sent")))
        #expect(pull(post("A"), into: state) == .waiting(post("Sent"), base: post("A")))
    }

    @Test func `an update that was undone after it arrived is sent back`() {
        let state = PostState.waiting(post("A"), base: post("A"), attempt: SendAttempt(.update, of: post("Sent")))
        #expect(pull(post("Sent"), into: state) == .waiting(post("A"), base: post("Sent")))
    }

    @Test func `a third value conflicts, since the update may not have arrived`() {
        let state = PostState.waiting(post("Sent"), base: post("A"), attempt: SendAttempt(.update, of: post("Sent")))
        #expect(pull(post("Theirs"), into: state).conflicts.theirValues == [.title: .text("Theirs")])
    }

    @Test func `a creation that is found has what was sent for its base`() {
        var state = PostState.waiting(post("Later"), base: nil, attempt: SendAttempt(.create, of: post("Sent")))
        state.outbox.state = .uncertain
        #expect(pull(post("Sent"), into: state) == .waiting(post("Later"), base: post("Sent")))
    }

    @Test func `with no common past, only fields that both sides filled in conflict`() {
        let state = pull(post("Theirs", body: "b"), into: .waiting(post("Mine"), base: nil))
        #expect(state.content == post("Mine", body: "b"))
        #expect(state.conflicts.theirValues == [.title: .text("Theirs")])
    }

    // MARK: The reply to a write

    @Test func `the server's spelling replaces what was sent`() {
        let state = reconciler.merging(
            reply: ServerCopy(post("B")), to: .update(post(" B "), fields: [.title]),
            into: .waiting(post(" B "), base: post("A")))
        #expect(state == .synced(post("B")))
    }

    @Test func `an edit made during the send keeps its value and waits`() {
        let state = reconciler.merging(
            reply: ServerCopy(post("B")), to: .update(post(" B "), fields: [.title]),
            into: .waiting(post("Later"), base: post("A")))
        #expect(state == .waiting(post("Later"), base: post("B")))
    }

    @Test func `a deletion made during a creation is still sent`() {
        var current = PostState.waiting(post("A"), base: nil)
        current.isDeleted = true
        let state = reconciler.merging(reply: ServerCopy(post("A")), to: .creation(post("A")), into: current)
        #expect(state == .deleting(post("A")))
    }

    @Test func `a creation in two requests keeps the fields of the second`() {
        let reply = ServerCopy(post("A") { $0.status = .draft }, unfinishedFields: [.status])
        let half = reconciler.merging(reply: reply, to: .creation(post("A")), into: .waiting(post("A"), base: nil))
        #expect(half.content.status == .published)
        #expect(half.outbox.isUnfinished)
        let whole = reconciler.merging(
            reply: ServerCopy(post("A")), to: .update(post("A"), fields: [.status]), into: half)
        #expect(whole == .synced(post("A")))
    }

    // MARK: A deletion on the server

    @Test(arguments: [PostState.synced(post("A")), .deleting(post("A"))])
    func `an item with no edit is deleted, once`(current: PostState) throws {
        let state = try #require(reconciler.mergingDeletion(into: current))
        #expect(state.isDeleted)
        #expect(!state.isPending)
        #expect(reconciler.mergingDeletion(into: state) == nil)
    }

    @Test func `an edited item conflicts, unless it turns out to have moved`() throws {
        let edited = PostState.waiting(post("Mine"), base: post("A"))
        let state = try #require(reconciler.mergingDeletion(into: edited))
        #expect(state.conflict == .deletedThere)
        #expect(pull(post("A"), into: state) == edited)
    }

    @Test func `our own deletion that was undone meanwhile is created again, with no conflict`() throws {
        let undone = PostState.waiting(post("A"), base: post("A"), attempt: SendAttempt(.delete, of: post("A")))
        let state = try #require(reconciler.mergingDeletion(into: undone))
        #expect(state.conflicts.isEmpty)
        #expect(state.isPending)
        #expect(!state.outbox.isOnServer)
    }
}
