import Foundation
import PosternModel
import PosternPresentation
import PosternServices
import PosternStore
import PosternTestApp
import PosternTestSupport
import PosternViewModels
import Testing

@MainActor
struct EditorStories {
    private static let blocks: String = """
        <!-- wp:paragraph {"dropCap":true} -->
        <p class="has-drop-cap">Some <em>rye</em></p>
        <!-- /wp:paragraph -->

        <!-- wp:latest-posts /-->
        """

    private func edit(_ draft: Draft, in app: TestApp, outside: Bool = false) async throws -> Story<PostEditorViewModel>
    {
        try await Story(app) { try PostEditorViewModel(EditorRequest(draft: draft, startsOutside: outside), needs: $0) }
    }

    private func editOutside(_ post: PostContent, with script: String) async throws -> (
        TestApp, Story<PostEditorViewModel>
    ) {
        let folder = try await TestApp.with(posts: [post]).folder
        let app = try TestApp(folder: folder, editor: "sh \(try folder.write("editor", script.utf8))")
        return (app, try await edit(Draft(editing: app.posts()[0]), in: app, outside: true))
    }

    private func type(_ text: String, before place: String, in story: Story<PostEditorViewModel>) {
        story.document.find(place, from: 0)
        story.document.insert(text)
    }

    @Test func `what is typed is kept as a draft until it is saved`() async throws {
        let app = try await TestApp.with(posts: [post("Rye")])
        let story = try await edit(Draft(editing: app.posts()[0]), in: app)
        story.viewModel.set("tags", to: "#bread, slow")
        try await wait { try app.drafts().map(\.values) == [["tags": "#bread, slow"]] }
        #expect(try app.posts()[0].tags == [])

        try await story.submit([:])
        #expect(story.routes == [.saved(id(1)), .finished])
        #expect(story.beneath.status == "Saved.")
        #expect(try app.posts()[0].tags == ["bread", "slow"])
        #expect(try app.drafts() == [])
    }

    @Test func `every field of a post can be set`() async throws {
        let app = try await TestApp.with(posts: [post("Rye") { $0.categories = ["Food, Drink & Life"] }])
        let story = try await edit(Draft(editing: app.posts()[0]), in: app)
        try await story.submit([
            "categories": .text(story.values.text("categories") + ", Baking"), "slug": "rye", "excerpt": "Slow.",
            "image": "https://a.example/rye.jpg", "allowsComments": "no", "sticky": "yes", "password": "sesame",
        ])
        let saved = try app.posts()[0]
        #expect(saved.categories == ["Food, Drink & Life", "Baking"])
        #expect(
            [saved.slug, saved.excerpt, saved.image, saved.password] == [
                "rye", "Slow.", "https://a.example/rye.jpg", "sesame",
            ])
        #expect([saved.allowsComments, saved.isSticky] == [false, true])
    }

    // MARK: Markdown and HTML

    @Test func `a post of blocks is edited as Markdown, and stays blocks`() async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: Self.blocks) { $0.format = .html }])
        let story = try await edit(Draft(editing: app.posts()[0]), in: app)
        #expect(story.document.text.hasPrefix("Some *rye*\n\n<!-- block "))
        try await story.when { $0.rawTextPressed() }
        #expect(story.document.text == Self.blocks)
        try await story.when { $0.rawTextPressed() }
        #expect(!story.isEdited)

        type("dark ", before: "*rye", in: story)
        try await story.submit([:])
        #expect(try app.posts()[0].body == Self.blocks.replacing("Some ", with: "Some dark "))
    }

    @Test func `edits made in both views come back from the draft`() async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: Self.blocks) { $0.format = .html }])
        let story = try await edit(Draft(editing: app.posts()[0]), in: app)
        try await story.when { $0.rawTextPressed() }
        type("{\"postsToShow\":3} ", before: "/-->", in: story)
        try await story.when { $0.rawTextPressed() }
        type("dark ", before: "*rye", in: story)
        story.viewModel.close()
        await app.services.finishWriting()

        try await edit(app.drafts()[0], in: app).submit([:])
        let expected = Self.blocks.replacing("Some ", with: "Some dark ").replacing(
            "/-->", with: "{\"postsToShow\":3} /-->")
        #expect(try app.posts()[0].body == expected)
    }

    @Test(arguments: [false, true])
    func `HTML that format 1 left unsaved opens as it was typed`(isInFile: Bool) async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: "<p>Old</p>") { $0.format = .html }])
        var draft = Draft(editing: try app.posts()[0])
        draft.values = ["title": "Spelt", "body": isInFile ? "<p>Older" : "<p>Half <b>done"]
        if isInFile {
            try PrivateFiles.replace(
                "\(app.folder.path)/editing/\(draft.id)/text.html", with: Data("<p>Half <b>done".utf8))
        }
        let story = try await edit(draft, in: app)
        #expect(story.document.text == "<p>Half <b>done")
        try await story.submit([:])
        #expect(try app.posts().map { [$0.title, $0.body] } == [["Spelt", "<p>Half <b>done"]])
    }

    @Test func `a marker that was run into a paragraph stops the save`() async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: Self.blocks) { $0.format = .html }])
        let story = try await edit(Draft(editing: app.posts()[0]), in: app)
        type("See ", before: "<!-- block", in: story)
        try await story.submit([:])
        #expect(story.alert?.message.contains("on a line of its own") == true)
        #expect(try app.posts()[0].body == Self.blocks)
    }

    // MARK: Saving

    @Test func `saving without leaving makes one post, and keeps no draft until the next key`() async throws {
        let app = try await TestApp.with()
        let account = try app.state.requireAccount(app.account)
        let story = try await edit(Draft(of: app.services.posts.newPost(by: account), in: app.account), in: app)
        story.viewModel.set("tags", to: "#rye")
        story.document.insert("One")
        try await story.when { $0.saveAndStayPressed() }
        await app.services.finishWriting()
        #expect(story.routes == [.saved(id(1))])
        #expect(!story.isEdited)
        #expect(try app.drafts() == [])

        story.document.insert(" two")
        try await wait { try app.drafts().map(\.values) == [["body": "One two"]] }
        try await story.submit([:])
        #expect(try app.posts().map(\.body) == ["One two"])
    }

    @Test func `saving without leaving shows what was merged in`() async throws {
        let app = try await TestApp.with(posts: [post("Rye", body: "a\n\nb\n\nc\n")])
        let story = try await edit(Draft(editing: app.posts()[0]), in: app)
        story.document.insert("mine ")
        try await app.write { try $0.items.change(PostContent.self, id(1)) { $0.body = "a\n\nb\n\ntheirs\n" } }
        try await story.when { $0.saveAndStayPressed() }
        story.document.insert("too ")
        #expect(story.document.text == "mine too a\n\nb\n\ntheirs\n")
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
        #expect(story.routes == [.finished])
    }

    // MARK: Front matter

    @Test func `front matter that is typed gives the fields, and none of it is body`() async throws {
        let app = try await TestApp.with(posts: [post("", body: "") { $0.format = .markdown }])
        let story = try await edit(Draft(editing: app.posts()[0]), in: app)
        story.document.insert("---\ntitle: Walk\nmemo: ask Bo first\n---\nWe set out.")
        try await story.submit([:])
        #expect(
            try app.posts().map { [$0.title, $0.body, $0.frontMatter] } == [
                ["Walk", "We set out.", "memo: \"ask Bo first\"\n"]
            ])
    }

    @Test func `a text that starts with a rule is all body`() async throws {
        let app = try await TestApp.with(posts: [post("A", body: "")])
        let story = try await edit(Draft(editing: app.posts()[0]), in: app)
        story.document.insert("---\nOne thing: this.\n---\n")
        try await story.submit([:])
        #expect(try app.posts()[0].body == "---\nOne thing: this.\n---\n")
    }

    @Test func `the person's own editor gets the whole post, and it comes back unsaved`() async throws {
        let original = post("Two\nlines", body: "old flour", date: "2027-01-01T10:20:33Z") {
            $0.tags = ["old, stale"]
            $0.frontMatter = "status: \"wip\"\nweight: 3\n"
        }
        let (app, story) = try await editOutside(original, with: #"sed -i 's/old/new/; /^weight/d' "$1""#)
        #expect(story.terminal.timesLent == 1)
        #expect(story.document.text == "new flour")
        #expect(try app.posts()[0].body == "old flour")
        try await story.submit([:])
        let saved = try app.posts()[0]
        #expect(saved.content.differences(from: original) == [.body, .tags, .frontMatter])
        #expect(saved.tags == ["new, stale"])
        #expect(saved.frontMatter == "status: \"wip\"\n")
    }

    @Test(arguments: [("s/^status:.*/status: publsh/", "should be one of"), ("1s/^/Oops/", "must come first")])
    func `front matter that cannot be read is explained, and nothing is lost`(change: String, problem: String)
        async throws
    {
        let (_, story) = try await editOutside(
            post("Rye", body: "old"), with: #"sed -i 's/old/an hour of work/; \#(change)' "$1""#)
        #expect(story.alert?.message.contains(problem) == true)
        try await story.answer("Mend it here")
        #expect(story.document.text.hasSuffix("an hour of work"))
        #expect(story.document.text.contains("title: \"Rye\""))
    }

    @Test func `an editor that opens a window is waited for`() async throws {
        let (app, story) = try await editOutside(
            post("Rye", body: "old"), with: #"printf %s "$1" > "$(dirname "$0")/path""#)
        #expect(story.alert?.title == "Your editor came back at once")
        let path = try String(contentsOfFile: app.folder.path + "/path", encoding: .utf8)
        try "---\ntitle: Spelt\n---\nFrom a window".write(toFile: path, atomically: true, encoding: .utf8)
        try await story.answer("Done")
        #expect(story.values.text("title") == "Spelt")
        #expect(story.document.text == "From a window")
    }

    @Test func `a field that cannot be read is named in the place of a wrong preview`() async throws {
        let app = try await TestApp.with(posts: [post("Rye")])
        let story = try await edit(Draft(editing: app.posts()[0]), in: app)
        story.viewModel.set("date", to: "soonish")
        story.viewModel.previewPressed()
        #expect(story.alert?.message.contains("soonish") == true)
        #expect(story.routes == [])
    }
}
