import CSQLite
import PosternPlatform

extension StoreError {
    /// What one of SQLite's result codes means to a person.
    ///
    /// - Parameter systemCode: The `errno` behind it. SQLite sets that only where a file could not be opened or used.
    init(sqliteCode: Int32, systemCode: Int32, message: String, path: String) {
        switch sqliteCode & 0xFF {
        case SQLITE_FULL: self = .full(path: path)
        case SQLITE_CORRUPT, SQLITE_NOTADB: self = .damaged(path: path, detail: message)
        case SQLITE_BUSY, SQLITE_PROTOCOL: self = .busy(path: path)
        case SQLITE_NOMEM: self = .outOfMemory
        case SQLITE_TOOBIG: self = .tooLarge
        case SQLITE_IOERR: self.init(systemCode: systemCode, path: path)
        case SQLITE_CANTOPEN where ![0, EACCES, ENOENT].contains(systemCode):
            self.init(systemCode: systemCode, path: path)
        case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM:
            self = DatabaseFiles(path: path).refusal() ?? .notWritable(path: path, detail: message)
        default: self = .failed(path: path, detail: message)
        }
    }

    /// What an `errno` says about a file that could not be used.
    init(systemCode: Int32, path: String) {
        let detail = systemCode == 0 ? "a read or write failed" : String(cString: strerror(systemCode)).lowercased()
        switch systemCode {
        case ENOSPC, EDQUOT: self = .full(path: path)
        case ENOMEM: self = .outOfMemory
        case EMFILE, ENFILE, EFBIG, ENOLCK: self = .systemLimit(path: path, detail: detail)
        case 0, EIO, ENXIO, ENODEV, ESTALE: self = .deviceFailed(path: path, detail: detail)
        default: self = .notWritable(path: path, detail: detail)
        }
    }
}
