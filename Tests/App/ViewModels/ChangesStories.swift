import PosternModel
import PosternPresentation
import PosternServices
import PosternStore
import PosternTestApp
import PosternTestSupport
import PosternViewModels
import PosternWording
import Testing

@MainActor
struct ChangesStories {
    @Test func `of many waiting edits only a window is read, and it follows the sync`() async throws {
        let app = try TestApp()
        let blog = try await app.addBlog()
        try await app.write { transaction in
            for number in 1...500 { try transaction.items.add(post("Post \(number)"), to: blog.id) }
        }
        let story = try await Story(app, make: ChangesViewModel.init)
        #expect(story.list.window.rows.count == 20)
        #expect(story.list.window.position == "1 of 500")
        #expect(story.detail.map(\.plainText) == ["This new post goes with the next sync."])

        try await story.when { $0.discardPressed() }
        #expect(story.status == "Deleted “Post 1”. Press u to undo.")
        #expect(story.list.window.position == "1 of 499")
        story.viewModel.openPressed()
        #expect(story.routes == [.post(id(2))])
    }

    @Test func `a conflict is decided field by field, and saved only at the end`() async throws {
        let app = try TestApp()
        let server = try await app.connect(posts: #"[{"id": 1, "title": "Base", "body": "same\nbase"}]"#)
        try await app.write { transaction in
            try transaction.items.change(PostContent.self, id(1)) { post in
                post.title = "My title"
                post.body = "same\nmine"
            }
        }
        server.edit {
            $0["posts"]?[0].merge(["title": .string("Their title"), "body": .string("same\ntheirs")]) { $1 }
        }
        await app.services.syncScheduler.syncAll()?.value

        let changes = try await Story(app, make: ChangesViewModel.init)
        changes.viewModel.openPressed()
        guard case .conflict(let issue) = changes.routes.first else { throw UnexpectedRoute() }
        let conflict = try await Story(app) { ConflictViewModel(issue, needs: $0) }
        #expect(conflict.theirs.map(\.plainText) == ["> Their title"])
        conflict.viewModel.theirsPressed()
        conflict.viewModel.editPressed()
        guard case .edit(let edit) = conflict.routes.first else { throw UnexpectedRoute() }

        let form = try await Story(app) { ConflictEditViewModel(edit, needs: $0) }
        try await form.submit([:])
        #expect(form.alert?.message == "Take out the lines that mark the two versions.")
        try await form.answer("OK")
        try await form.submit(["body": "ours"])
        #expect(form.routes == [.finished(.text("ours"))])

        try await conflict.when { $0.versionWritten(.text("ours"), for: edit) }
        #expect(try app.posts()[0].title == "My title")
        try await conflict.answer("Save")
        #expect(conflict.routes.last == .close)
        #expect(try app.posts().map { [$0.title, $0.body] } == [["Their title", "same\nours"]])
        #expect(!changes.isConflict)
    }

    @Test func `a waiting deletion is told from a waiting edit`() async throws {
        let app = try TestApp()
        _ = try await app.connect(posts: #"[{"id": 1, "title": "Rye"}, {"id": 2, "title": "Soup"}]"#)
        try await app.write { transaction in
            try transaction.items.delete(PostContent.self, id(1))
            try transaction.items.change(PostContent.self, id(2)) { $0.body = "Stir." }
        }
        let story = try await Story(app, make: ChangesViewModel.init)
        #expect(story.list.window.rows.map { story.viewModel.line(for: $0).text } == ["Deleted: Rye", "Soup"])
    }
}
