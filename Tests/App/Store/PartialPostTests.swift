import Foundation
import PosternModel
import PosternTestSupport
import Testing

@testable import PosternStore

struct PartialPostTests {
    @Test func `a WordPress account of format 1 queues the new fields, and knows which posts lack them`() async throws {
        let folder = try TemporaryFolder()
        let old = try Store(folder: folder.path, migrations: [Schema.migrations[0]]) { Date() }
        try Database(path: old.path).run(
            script: """
                INSERT INTO accounts (kind, name, user, capabilities) VALUES ('wordpress', 'blog', 'sam',
                    '{"kinds":{"post":{"fields":["title","categories"],"serverSetFields":[],"isWritable":true,
                    "hasTrash":true}},"postStatuses":["draft"],"moderatesComments":true}');
                INSERT INTO posts (account, uuid, remoteID, modified, title, format, status, tags, categories, unread,
                    starred, body)
                VALUES (1, 'a', '7', 0, 'Synced', 'html', 'draft', '', '', 0, 0, ''),
                    (1, 'b', NULL, 0, 'Unsent', 'html', 'draft', '', '', 0, 0, '');
                """)

        let store = try Store(folder: folder.path)
        let capabilities = try store.read { try $0.accounts.account(AccountID(rawValue: 1)).capabilities }
        #expect(capabilities[.post]?.fields == FieldName.postDetails.union([.title, .categories]))
        #expect(capabilities.takesPictures)
        let arePartial = try await store.write { transaction in
            try [1, 1, 2].map { try transaction.partialPosts.remove(ItemID(rawValue: $0)) }
        }
        #expect(arePartial == [true, false, false])
    }
}
