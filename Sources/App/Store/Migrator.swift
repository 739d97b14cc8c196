import FoundationEssentials
import PosternPlatform

/// Opens a database, first creating it or bringing it up to date if need be.
struct Migrator {
    let folder: String
    let path: String
    let migrations: [Migration]
    var upgrade: TodoUpgrade?

    func open() throws -> Database {
        if access(path, F_OK) == 0 {
            let database = try Database(path: path)
            if try version(of: database) == migrations.count { return database }
        }
        return try whileLocked {
            try PrivateFiles.create(path)
            let database = try Database(path: path)
            try migrate(database)
            return database
        }
    }

    /// A transaction that writes. It looks at the version first, as a newer Postern may have migrated since `open`.
    func transaction<Result>(on database: Database, _ body: () throws -> Result) throws -> Result {
        try database.transaction(writes: true) {
            _ = try version(of: database)
            return try body()
        }
    }

    private func version(of database: Database) throws -> Int {
        let version = try database.value("PRAGMA user_version") ?? 0
        guard version <= migrations.count else { throw StoreError.tooNew(path: path) }
        guard version >= 0 else { throw StoreError.damaged(path: path, detail: "its version is \(version)") }
        return version
    }

    private func migrate(_ database: Database) throws {
        let version = try version(of: database)
        guard version < migrations.count else { return }
        if version > 0 {
            try copy(database, to: "\(path).version-\(version)")
        } else if try database.value("SELECT count(*) FROM sqlite_schema") != 0 {
            throw StoreError.damaged(path: path, detail: "it is some other program's database")
        }
        try database.run(script: "PRAGMA journal_mode = WAL")
        try database.transaction(writes: true) {
            for step in migrations[version...] { try database.run(script: step.script()) }
            if version == 1 { try upgrade?.perform(on: database) }
            try database.run(script: "PRAGMA user_version = \(migrations.count)")
        }
    }

    /// The copy gets its name only when it is whole.
    private func copy(_ database: Database, to destination: String) throws {
        let partial = destination + ".partial"
        unlink(partial)
        try PrivateFiles.create(partial)
        try database.run("VACUUM INTO \(partial)")
        guard rename(partial, destination) == 0 else { throw PrivateFiles.lastError(destination) }
    }

    /// Switching to WAL does not wait for other processes as writes do, so those that start together take turns.
    private func whileLocked(_ body: () throws -> Database) throws -> Database {
        try PrivateFiles.createFolder(folder)
        let lock = PosternPlatform.open(folder, O_RDONLY | O_CLOEXEC)
        guard lock >= 0 else { throw PrivateFiles.lastError(folder) }
        defer { close(lock) }
        while flock(lock, LOCK_EX) != 0 {
            guard errno == EINTR else { throw PrivateFiles.lastError(folder) }
        }
        return try body()
    }
}
