import Foundation
import PosternModel
import PosternServices
import PosternStore
import PosternTestApp
import PosternTestSupport
import PosternWording
import Testing

@MainActor
struct PublishingStories {
    private let app: TestApp
    private let site: Account
    private let live: Post

    init() async throws {
        app = try await TestApp.with()
        site = try await app.addSite(categories: ["Food, Drink & Life"])
        let rye = post("Rye", body: "<p>Flour</p>\n\n<p>Water</p>", date: "2027-01-01T09:00:00Z") {
            $0.format = .html
            $0.slug = "rye"
            $0.link = "https://blog.example/rye/"
        }
        live = try await app.receive(rye, in: site)
    }

    private func question(for opened: PostContent, id: ItemID?, _ change: (inout PostContent) -> Void) async throws
        -> PublicationWording
    {
        var content = opened
        change(&content)
        let draft = Draft(of: opened, item: id, in: site.id)
        let prepared = try await app.services.posts.edits.prepareEdit(
            content, of: draft, from: site, to: site, picturesIn: app.folder.path)
        return PublicationWording(try #require(prepared.preview), dates: DateWording(clock: app.clock))
    }

    @Test func `the question shows what will go live`() async throws {
        try app.folder.write("loaf.png", SamplePicture.png())
        let wording = try await question(for: app.services.posts.newPost(by: site), id: nil) {
            $0.title = "Sam’s café loaf"
            $0.body = "![Crust](loaf.png) ![](https://cdn.example/a.jpg)"
            $0.categories = ["Food, Drink & Life", "Baking"]
            $0.status = .published
        }
        #expect(wording.title == "Publish on blog.example")
        #expect(
            wording.message == """
                Publish “Sam’s café loaf”? Visitors to blog.example will see it.

                • Address: https://blog.example/sams-cafe-loaf/
                • Date: now
                • Categories: "Food, Drink & Life", Baking (new)
                • Pictures: loaf.png (to upload), a.jpg
                """)
    }

    @Test func `for a live post it shows the difference`() async throws {
        let wording = try await question(for: live.content, id: live.id) {
            $0.title = "Dark rye"
            $0.body.replace("Water", with: "<em>Warm</em> water")
        }
        #expect(wording.verb == "Save")
        #expect(wording.message.contains("• Title: Rye → Dark rye\n"))
        #expect(wording.message.hasSuffix("- Water\n+ *Warm* water"))
    }

    @Test func `unpublishing says that the post goes offline`() async throws {
        let wording = try await question(for: live.content, id: live.id) { $0.status = .draft }
        #expect(wording.verb == "Unpublish")
        #expect(
            wording.message == "Unpublish “Rye”? It goes offline: visitors to blog.example will no longer find it at "
                + "https://blog.example/rye/.")
    }

    @Test func `a missing picture is named instead of any question`() async throws {
        let problem = await #expect(throws: PictureProblem.self) {
            try await question(for: live.content, id: live.id) { $0.image = "lost.png" }
        }
        #expect(problem?.reason == .missing(path: app.folder.path + "/lost.png"))
    }
}
