import Foundation
import PosternModel
import PosternTestSupport
import Testing

@testable import PosternStore

struct OpeningTests {
    private func mode(of path: String) throws -> Int? {
        (try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? NSNumber)?.intValue
    }

    @Test func `the database is in WAL mode and only its owner can read it`() async throws {
        let folder = try TemporaryFolder()
        let store = try Store(folder: folder.path + "/a/b")
        try await store.write { try $0.accounts.add(kind: .local, user: "sam", name: "sam") }
        #expect(try store.read { try $0.database.value("PRAGMA journal_mode") } == "wal")
        #expect(try ["", "-wal", "-shm"].map { try mode(of: store.path + $0) } == [0o600, 0o600, 0o600])
        #expect(try mode(of: store.folder) == 0o700)
    }

    @Test func `a migration runs once, after a copy is made`() async throws {
        let fixture = try await Fixture()
        let newer = Schema.migrations + [Migration { "UPDATE accounts SET name = name || '!'" }]
        for _ in 1...2 {
            let store = try Store(folder: fixture.folder.path, migrations: newer) { Date() }
            #expect(try store.read { try $0.accounts.all() }.first?.name == "sam!")
        }
        let copy = try Database(path: "\(fixture.store.path).version-\(Schema.migrations.count)")
        #expect(try copy.value("SELECT name FROM accounts") == "sam")
    }

    @Test func `a migration that fails changes nothing`() async throws {
        let fixture = try await Fixture()
        let broken = Schema.migrations + [Migration { "DELETE FROM accounts; not SQL" }]
        #expect(throws: StoreError.self) { try Store(folder: fixture.folder.path, migrations: broken) { Date() } }
        #expect(try Store(folder: fixture.folder.path).read { try $0.accounts.all() }.count == 2)
    }

    @Test func `a database from a newer Postern is refused`() throws {
        let folder = try TemporaryFolder()
        let path = try Store(folder: folder.path, migrations: Schema.migrations + [Migration { "SELECT 1" }]) { Date() }
            .path
        #expect(throws: StoreError.tooNew(path: path)) { try Store(folder: folder.path) }
    }

    @Test func `a file that is no database is left as it is`() throws {
        let folder = try TemporaryFolder()
        let text = String(repeating: "not a database ", count: 100)
        let path = try folder.write("postern.db", text.utf8)
        #expect(throws: StoreError.damaged(path: path, detail: "file is not a database")) {
            try Store(folder: folder.path)
        }
        #expect(try String(contentsOfFile: path, encoding: .utf8) == text)
    }

    @MainActor @Test(.timeLimit(.minutes(1))) func `a watcher hears of another connection's commit`() async throws {
        let fixture = try await Fixture()
        let (changes, continuation) = AsyncStream<Void>.makeStream()
        let watcher = try ChangeWatcher(store: fixture.store) { continuation.yield() }
        try await Store(folder: fixture.folder.path).write { try $0.items.add(post("A"), to: fixture.local.id) }
        for await _ in changes { break }
        #expect(try fixture.counts().posts == 1)
        withExtendedLifetime(watcher) {}
    }

    @Test func `a login that does not stay is unknown to other processes`() async throws {
        let fixture = try await Fixture()
        try await fixture.store.write { try $0.accounts.logIn(fixture.local.id, stays: false) }
        #expect(try fixture.store.read { try $0.accounts.loggedIn() }.map(\.name) == ["sam"])
        #expect(try Store(folder: fixture.folder.path).read { try $0.accounts.loggedIn() }.isEmpty)
    }
}
