import PosternModel
import PosternPresentation
import PosternServices
import PosternStore
import PosternTestApp
import PosternViewModels
import Testing

@MainActor
struct EditorStories {
    private func edit(_ draft: Draft, in app: TestApp, outside: Bool = false) async throws
        -> Story<EditorViewModel<PostContent>>
    {
        let request = EditorRequest(draft: draft, startsOutside: outside)
        return try await Story(app) { try EditorViewModel(request, form: .post, items: $0.posts.items, needs: $0) }
    }

    @Test func `what is typed is kept as a draft until it is saved`() async throws {
        let app = try await TestApp.with(posts: [post("Rye")])
        let story = try await edit(Draft(editing: app.posts()[0]), in: app)
        story.viewModel.set("tags", to: "#bread, slow")
        try await wait { try app.drafts().map(\.values) == [["tags": "#bread, slow"]] }
        #expect(try app.posts()[0].tags == [])

        try await story.submit([:])
        #expect(story.routes == [.saved(id(1))])
        #expect(story.beneath.status == "Saved.")
        #expect(try app.posts()[0].tags == ["bread", "slow"])
        #expect(try app.drafts() == [])
    }

    @Test func `the person's own editor is lent the terminal, and its text comes back unsaved`() async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: "old flour")])
        let story = try await edit(Draft(editing: app.posts()[0]), in: app, outside: true)
        #expect(story.terminal.timesLent == 1)
        #expect(story.values.text("body") == "new flour")
        #expect(try app.posts()[0].body == "old flour")
    }

    @Test func `a save that visitors will see asks first`() async throws {
        let app = try TestApp()
        let blog = try await app.addBlog()
        let story = try await edit(Draft(of: app.services.posts.newPost(by: blog), in: blog.id), in: app)
        try await story.submit(["title": "Rye", "status": "published", "date": "1 March 9am"])
        #expect(story.alert?.message.hasPrefix("Schedule “Rye” for 1 Mar 2027 09:00?") == true)
        try await story.answer("Cancel")
        #expect(story.routes == [])
        #expect(try app.posts() == [])
    }

    @Test func `the editor leaves when its account is logged out elsewhere`() async throws {
        let app = try await TestApp.with(posts: [post("Rye")])
        let story = try await edit(Draft(editing: app.posts()[0]), in: app)
        try await app.write { [account = app.account] in try $0.accounts.logOut(account) }
        #expect(story.routes == [.loggedOut])
    }
}
