import FoundationEssentials
import PosternPlatform
import PosternText

/// The file that `POSTERN_LOG` names. People attach it to bug reports, so nothing that they typed and nothing that a
/// server wrote in a body or header may be given to it.
final class Log: Sendable {
    private let file: Int32

    /// Nil unless the variable is set.
    init?(environment: [String: String]) throws {
        guard let path = environment["POSTERN_LOG"], !path.isEmpty else { return nil }
        let file = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0o600)
        guard file >= 0 else {
            throw Failure("Cannot write the log \(path): \(String(cString: strerror(errno))). Change POSTERN_LOG.")
        }
        self.file = file
    }

    deinit { close(file) }

    /// One write for each line keeps those of several processes apart. A line that fails must not fail the work.
    func note(_ event: String) {
        let line = "\(Date().ISO8601Format()) [\(getpid())] \(event.escapingControlCodes)\n"
        _ = write(file, line, line.utf8.count)
    }
}

extension Error {
    /// Its type and case, such as `StoreError.full`. Its description could quote a text or a server.
    var logName: String {
        let mirror = Mirror(reflecting: self)
        let name = mirror.displayStyle == .enum ? mirror.children.first?.label : nil
        return "\(type(of: self))" + (name.map { ".\($0)" } ?? "")
    }
}
