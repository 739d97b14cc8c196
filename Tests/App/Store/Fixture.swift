import Foundation
import PosternModel
import PosternSync
import PosternTestSupport

@testable import PosternStore

/// A real database with a local account and one whose server holds titles, bodies and whether a to-do is done.
struct Fixture {
    let folder: TemporaryFolder
    let store: Store
    let local: Account
    let server: Account

    init(isWritable: Bool = true) async throws {
        folder = try TemporaryFolder()
        store = try Store(folder: folder.path) { Date(timeIntervalSince1970: 1_800_000_000) }
        (local, server) = try await store.write { transaction in
            let local = try transaction.accounts.add(kind: .local, user: "sam", name: "sam")
            let server = try transaction.accounts.add(kind: .rest, user: "sam", name: "sam@example.org")
            let changed = try transaction.accounts.change(server.id) {
                $0.capabilities = Capabilities([
                    .post: .init(fields: [.title, .body], isWritable: isWritable),
                    .comment: .init(fields: [.body, .post], isWritable: isWritable),
                    .todo: .init(fields: [.title, .completed], isWritable: isWritable),
                ])
            }
            return (local, changed)
        }
    }

    var all: [AccountID] { [local.id, server.id] }

    func posts() throws -> [Post] {
        try store.read { reader in
            var posts: [Post] = []
            try reader.listings.forEachItem(of: .posts(in: all)) { posts.append($0) }
            return posts
        }
    }

    func counts() throws -> Counts { try store.read { try $0.summaries.counts(in: all) } }

    func waiting() throws -> Int { try store.read { try $0.outbox.count(in: all) } }

    func conflicts() throws -> [Conflict] {
        try store.read { try $0.syncIssues.all(in: all) }.compactMap {
            if case .conflict(let conflict) = $0.state { conflict } else { nil }
        }
    }

    /// Delivers a post as the server would, and returns it as stored.
    @discardableResult
    func pull(_ content: PostContent, id: String = "7") async throws -> Post? {
        try await store.write { try $0.incoming.receive(RemoteItem(id: id, content: content), in: server.id) }
        return try posts().first { $0.remoteID == id }
    }

    func edit(_ post: Post, _ edit: @escaping @Sendable (inout PostContent) -> Void) async throws {
        try await store.write { try $0.items.change(PostContent.self, post.id, edit) }
    }
}

func post(_ title: String, body: String = "", date: String? = nil) -> PostContent {
    var post = PostContent()
    post.title = title
    post.body = body
    post.date = date.flatMap { Date(iso: $0) }
    return post
}

extension Conflict {
    static let overTitle: Conflict = .fields([Field(name: .title, mine: .text("Mine"), theirs: .text("Theirs"))])
}
