import FoundationEssentials
import PosternPlatform

/// Files and folders that only their owner can read, from the moment that they exist.
public enum PrivateFiles {
    /// Makes a folder and any that are missing above it.
    public static func createFolder(_ path: String) throws {
        if mkdir(path, 0o700) == 0 || errno == EEXIST { return }
        guard errno == ENOENT, let parent = parent(of: path) else { throw lastError(path) }
        try createFolder(parent)
        guard mkdir(path, 0o700) == 0 || errno == EEXIST else { throw lastError(path) }
    }

    /// Replaces a file's contents in one step, so that a crash leaves the old or the new.
    public static func replace(_ path: String, with data: Data) throws {
        if let parent = parent(of: path) { try createFolder(parent) }
        let partial = "\(path).\(UUID().uuidString).partial"
        let file = open(partial, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard file >= 0 else { throw lastError(path) }
        defer {
            close(file)
            unlink(partial)
        }
        var rest = data[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { write(file, $0.baseAddress, $0.count) }
            guard count >= 0 || errno == EINTR else { throw lastError(path) }
            rest = rest.dropFirst(max(count, 0))
        }
        guard fsync(file) == 0, rename(partial, path) == 0 else { throw lastError(path) }
    }

    /// Makes an empty file unless there is one. SQLite gives its side files the same permissions.
    static func create(_ path: String) throws {
        // Closing a second descriptor of an open database would drop this process's locks on it.
        guard mknod(path, S_IFREG | 0o600, 0) == 0 || errno == EEXIST else { throw lastError(path) }
    }

    /// What `errno` says about a file that could not be written.
    public static func lastError(_ path: String) -> StoreError { StoreError(systemCode: errno, path: path) }

    private static func parent(of path: String) -> String? {
        path.lastIndex(of: "/").flatMap { $0 == path.startIndex ? nil : String(path[..<$0]) }
    }
}
