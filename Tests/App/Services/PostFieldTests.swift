import Foundation
import PosternModel
import PosternPresentation
import PosternServices
import PosternTestApp
import Testing

@MainActor
struct PostFieldTests {
    private static let week: TimeInterval = 7 * 86_400

    private let app: TestApp
    private let site: Account

    init() async throws {
        app = try await TestApp.with()
        site = try await app.addSite(categories: ["Art > Bread", "Food > Bread", "Food > Soup"])
    }

    private func draft(_ type: PostType = .post) async throws -> Post {
        var post = app.services.posts.newPost(by: site, type: type)
        post.date = TestApp.now - Self.week
        return try app.storedPost(await app.services.posts.edits.add(post, to: site, picturesIn: "/").id)
    }

    private func edit(_ post: Post, _ change: (inout PostContent) -> Void) async throws -> Post {
        var content = post.content
        change(&content)
        return try app.storedPost(await app.services.posts.edits.edit(post, to: content, in: site, picturesIn: "/").id)
    }

    @Test func `a draft is dated when it is published`() async throws {
        let published = try await edit(draft()) { $0.status = .published }
        #expect(published.date == TestApp.now)
        #expect(!published.dateFloats)
    }

    @Test func `a date that was chosen stays`() async throws {
        let chosen = TestApp.now - 2 * Self.week
        let dated = try await edit(draft()) { $0.date = chosen }
        #expect(try await edit(dated) { $0.status = .published }.date == chosen)
    }

    @Test func `a category is spelt with its parent, and a name that two have is refused`() async throws {
        #expect(try await edit(draft()) { $0.categories = ["soup"] }.categories == ["Food > Soup"])
        await #expect(throws: AmbiguousCategory(name: "Bread", choices: ["Art > Bread", "Food > Bread"])) {
            try await edit(draft()) { $0.categories = ["Bread"] }
        }
    }

    @Test func `what the site would refuse or drop is refused at once`() async throws {
        await #expect(throws: PostError.notForPages) { try await edit(draft(.page)) { $0.tags = ["a"] } }
        await #expect(throws: PostError.stickyWithPassword) {
            try await edit(draft()) {
                $0.isSticky = true
                $0.password = "rye"
            }
        }
        let synced = try await app.receive(post("Rye"), in: site)
        await #expect(throws: PostError.typeIsFixed) { try await edit(synced) { $0.type = .page } }
    }
}
