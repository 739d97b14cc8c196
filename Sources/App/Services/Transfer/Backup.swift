import PosternModel
import PosternPlatform
import PosternStore

/// The JSON export as a file.
public enum Backup {
    /// Why a backup was not written.
    public struct Failure: Error, Hashable, CustomStringConvertible {
        let path: String
        let code: Int32

        public var description: String {
            code == EEXIST
                ? "There is already a file named \(path). Choose another name."
                : "Cannot write \(path): \(String(cString: strerror(code))). Choose another place."
        }
    }

    /// Writes all that the accounts hold, logged in or not, to a new file that only its owner can read. When this
    /// returns, the file is whole and on the disk. It never replaces a file, and leaves none behind if it fails.
    public static func write(accounts: [Account], from store: Store, toFile path: String) async throws {
        try await store.readInBackground { reader in
            let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
            guard descriptor >= 0, let file = fdopen(descriptor, "w") else { throw Failure(path: path, code: errno) }
            defer { fclose(file) }
            do {
                try Export(.json, of: accounts).write(from: reader) { text in
                    guard fputs(text, file) != EOF else { throw Failure(path: path, code: errno) }
                }
                guard fflush(file) == 0, fsync(descriptor) == 0 else { throw Failure(path: path, code: errno) }
            } catch {
                unlink(path)
                throw error
            }
        }
    }
}
