import PosternModel
import PosternPresentation
import PosternServices
import PosternStore
import PosternTestApp
import PosternTestSupport
import PosternViewModels
import PosternWording
import Testing

/// Lines 3 and 5 are in conflict. Line 1 was changed only here, and line 7 only on the server.
@MainActor
struct ConflictStories {
    private let app: TestApp
    private let server: RESTServer

    init() async throws {
        app = try TestApp(editor: "sed -i '/^[<=>]/d'")
        server = try await app.connect(posts: #"[{"id": 1, "title": "Rye", "body": "a\n-\nb\n--\nc\n---\nd"}]"#)
        try await editHere("A\n-\nb mine\n--\nc mine\n---\nd")
        await editThere("a\n-\nb theirs\n--\nc theirs\n---\nD")
    }

    private var body: String {
        get throws { try app.posts()[0].body }
    }

    private func editHere(_ body: String) async throws {
        try await app.write { try $0.items.change(PostContent.self, id(1)) { $0.body = body } }
    }

    private func editThere(_ body: String) async {
        server.edit { $0["posts"]?[0]["body"] = .string(body) }
        await app.services.syncScheduler.syncAll()?.value
    }

    private func open() async throws -> Story<ConflictViewModel> {
        let changes = try await Story(app, make: ChangesViewModel.init)
        changes.viewModel.openPressed()
        guard case .conflict(let issue) = changes.routes.first else { throw UnexpectedRoute() }
        return try await Story(app) { ConflictViewModel(issue, needs: $0) }
    }

    @Test func `hunks are decided in turn, can be decided again, and are saved only at the end`() async throws {
        let story = try await open()
        #expect(story.list.window.position == "1 of 2")
        #expect(story.theirs.map(\.plainText) == ["  A", "  -", "> b theirs", "  --"])
        #expect(story.mine.flatMap(\.spans).filter { $0.style.attributes == .reverse }.map(\.text) == ["mine"])
        try await story.when { $0.minePressed() }
        #expect(story.list.window.position == "2 of 2")
        try await story.when { $0.bothPressed() }
        #expect(story.alert?.message.hasSuffix("stays in the history. Other values do not.") == true)
        try await story.answer("Cancel")
        #expect(try body == "A\n-\nb mine\n--\nc mine\n---\nD")

        story.list.move(.up)
        try await story.when { $0.theirsPressed() }
        try await story.answer("Save")
        #expect(story.routes == [.close])
        #expect(try body == "A\n-\nb theirs\n--\nc mine\nc theirs\n---\nD")
    }

    @Test func `a hunk is rewritten in the person's own editor`() async throws {
        let story = try await open()
        story.viewModel.editOutsidePressed()
        guard case .edit(let edit) = story.routes.first else { throw UnexpectedRoute() }
        let form = try await Story(app) { ConflictEditViewModel(edit, needs: $0) }
        #expect(form.terminal.timesLent == 1)
        try await form.submit([:])
        #expect(form.routes == [.finished(.text("b mine\nb theirs"))])
    }

    @Test(arguments: [false, true])
    func `a third version that is never saved is in the history`(wasSubmitted: Bool) async throws {
        let story = try await open()
        story.viewModel.editPressed()
        guard case .edit(let edit) = story.routes.first else { throw UnexpectedRoute() }
        if wasSubmitted {
            try await story.when { $0.versionWritten(.text("b anew"), for: edit) }
            await editThere("a\n-\nb newer\n--\nc theirs\n---\nD")
            story.viewModel.close()
        } else {
            let form = try await Story(app) { ConflictEditViewModel(edit, needs: $0) }
            form.viewModel.set("body", to: .text("b anew"))
            form.viewModel.close()
        }
        await app.services.finishWriting()
        var bodies: [String] = []
        try app.services.posts.items.history.forEachVersion(of: id(1)) { bodies.append($0.text.body) }
        #expect(bodies.contains("A\n-\nb anew\n--\nc mine\n---\nD"))
        #expect(try body == "A\n-\nb mine\n--\nc mine\n---\nD")
    }

    @Test func `a choice outlasts another change from the server`() async throws {
        let story = try await open()
        try await story.when { $0.theirsPressed() }
        await editThere("a\n-\nb theirs\n--\nc newer\n---\nD\nE")
        try await wait { story.theirs.contains { $0.plainText == "> c newer" } }
        try await story.when { $0.theirsPressed() }
        try await story.answer("Save")
        #expect(try body == "A\n-\nb theirs\n--\nc newer\n---\nD\nE")
    }

    @Test func `discarding keeps what does not overlap, even if it was written during the conflict`() async throws {
        try await editHere("A\n-\nb mine\n--\nc mine\n---\nD\nlater")
        let changes = try await Story(app, make: ChangesViewModel.init)
        try await changes.when { $0.discardPressed() }
        #expect(try body == "A\n-\nb theirs\n--\nc theirs\n---\nD\nlater")
        #expect(!changes.isConflict)
    }

    @Test func `an editor's save over a newer text leaves the open hunks open`() async throws {
        let opened = try app.posts()[0]
        try await editHere("A2\n-\nb mine\n--\nc mine\n---\nD")
        var edited = opened.content
        edited.body = "A3\n-\nb mine\n--\nc mine\n---\nD\nsaved"
        try await app.write { [edited] in _ = try $0.items.save(edited, over: opened) }
        let story = try await open()
        for _ in 1...3 { try await story.when { $0.theirsPressed() } }
        try await story.answer("Save")
        #expect(try body == "A2\n-\nb theirs\n--\nc theirs\n---\nD\nsaved")
    }

    @Test func `an edit against a deletion shows the text at stake`() async throws {
        server.edit { $0["posts"] = [] }
        await app.services.syncScheduler.syncAll()?.value
        let changes = try await Story(app, make: ChangesViewModel.init)
        changes.viewModel.openPressed()
        guard case .disputedDeletion(let issue) = changes.routes.first else { throw UnexpectedRoute() }
        let story = try await Story(app) { DisputedDeletionViewModel(issue, needs: $0) }
        #expect(story.paragraphs.map(\.plainText).contains("b mine"))
        try await story.when { $0.decidePressed() }
        try await story.answer("Delete it")
        #expect(story.routes == [.close])
        #expect(try app.posts().isEmpty)
    }

    @Test func `what the person's own editor saved for a hunk outlasts a crash`() async throws {
        let story = try await open()
        story.viewModel.editOutsidePressed()
        story.viewModel.editPressed()
        guard case .edit(let outside) = story.routes.first, case .edit(let inside) = story.routes.last else {
            throw UnexpectedRoute()
        }
        let neverClosed = try await Story(app) { ConflictEditViewModel(outside, needs: $0) }
        let next = try await Story(app) { ConflictEditViewModel(inside, needs: $0) }
        #expect(next.values.text("body") == "b mine\nb theirs")

        next.viewModel.close()
        let third = try await Story(app) { ConflictEditViewModel(inside, needs: $0) }
        #expect(third.values.text("body").hasPrefix("<<<<<<<"))
        withExtendedLifetime(neverClosed) {}
    }
}
