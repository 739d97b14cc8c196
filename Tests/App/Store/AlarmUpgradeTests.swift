import Foundation
import PosternModel
import PosternTestSupport
import Testing

@testable import PosternStore

struct AlarmUpgradeTests {
    @Test func `of the alarms that format 1 kept as text, only those still to come will ring`() async throws {
        let capabilities: String? = try await Fixture().store.read {
            try $0.database.value("SELECT capabilities FROM accounts")
        }
        let folder = try TemporaryFolder()
        let old = try Database(path: Store(folder: folder.path, migrations: [Schema.migrations[0]]) { Date() }.path)
        try old.run(
            "INSERT INTO accounts (kind, name, user, capabilities) VALUES ('local', 'sam', 'sam', \(capabilities))")
        for due in ["2019-01-01", "2099-01-01"] {
            try old.run(
                """
                INSERT INTO todos (account, uuid, modified, title, completed, due, tags, notes, original)
                VALUES (1, \(due), 0, 'Call', 0, \(due), '', '', 'BEGIN:VALARM')
                """)
        }
        let upgrade = TodoUpgrade(calDAV: .init(fields: [], isWritable: true)) { todo, _ in
            var reread = todo
            reread.reminders = [.due(offset: 0)]
            return reread
        }
        let next = try Store(folder: folder.path, upgrade: upgrade).read {
            try $0.alarms.next(in: [AccountID(rawValue: 1)], zone: .utc)
        }
        #expect(next?.iso == "2099-01-01T00:00:00Z")
    }
}
