import FoundationEssentials
import PosternPlatform

/// The files that make up a database on the disk, and their permissions.
struct DatabaseFiles {
    let path: String

    private var folder: String { String(path[..<(path.lastIndex(of: "/") ?? path.startIndex)]) }
    private var sideFiles: [String] { [path + "-wal", path + "-shm"] }

    /// SQLite gives its side files the database's permissions. Those made while it was read-only stay so afterwards,
    /// and would stop every write. One that cannot be mended is named when a write fails.
    func makeSideFilesWritable() {
        for file in sideFiles where access(file, R_OK | W_OK) != 0 && errno == EACCES {
            chmod(file, 0o600)
        }
    }

    /// Why the database cannot be written, with the very file that is in the way. Nil if none is.
    func refusal() -> StoreError? { Self.refusal(among: [path] + sideFiles + [folder]) }

    /// The same for the lock files beside the database.
    func refusalOfLocks() throws -> StoreError? {
        let locks = try FileManager.default.contentsOfDirectory(atPath: folder).filter { $0.hasSuffix(".lock") }
        return Self.refusal(among: locks.sorted().map { "\(folder)/\($0)" })
    }

    private static func refusal(among files: [String]) -> StoreError? {
        for file in files where access(file, R_OK | W_OK) != 0 && errno != ENOENT {
            return PrivateFiles.lastError(file)
        }
        return nil
    }
}
