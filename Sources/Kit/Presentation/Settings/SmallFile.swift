import FoundationEssentials
import PosternPlatform

/// A file of settings, which is read whole.
struct SmallFile {
    /// Why it could not be read or written, as words to follow its path.
    struct Failure: Error, CustomStringConvertible {
        let description: String

        static var last: Failure { Failure(code: errno) }
    }

    private static let sizeLimit: Int = 1 << 20

    let path: String

    /// The text, from UTF-8 or UTF-16, or nil if there is no such file.
    func read() throws(Failure) -> String? {
        // Not blocking, in case the path is a pipe.
        let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        if descriptor < 0, errno == ENOENT { return nil }
        guard descriptor >= 0 else { throw .last }
        defer { close(descriptor) }
        var bytes: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: 8192)
        while case let count = PosternPlatform.read(descriptor, &chunk, chunk.count), count != 0 {
            guard count > 0 else { throw .last }
            bytes += chunk[..<count]
            guard bytes.count <= Self.sizeLimit else { throw Failure(description: "it is larger than 1 MB") }
        }
        // Foundation reads any byte order mark. A stray byte, most likely in a comment, does not spoil the file.
        let encoding: String.Encoding = bytes.contains(0) ? .utf16 : .utf8
        return String(bytes: bytes, encoding: encoding) ?? String(decoding: bytes, as: UTF8.self)
    }

    /// Replaces the file in one step. A symbolic link stays one, and its target is replaced.
    func write(_ data: Data) throws(Failure) {
        let url = URL(filePath: path).resolvingSymlinksInPath()
        do {
            try FileManager.default.createDirectory(
                at: url.deletingLastPathComponent(), withIntermediateDirectories: true,
                attributes: [.posixPermissions: 0o700])
            try data.write(to: url, options: .atomic)
        } catch {
            let code = ((error as? CocoaError)?.underlying as? POSIXError)?.code.rawValue
            throw code.map(Failure.init(code:)) ?? Failure(description: "check that its folder can be written to")
        }
    }

    /// Moves the file to a name that nothing else has, and returns that.
    func setAside() throws(Failure) -> String {
        var name = "\(path).broken"
        var number = 1
        while FileManager.default.fileExists(atPath: name) {
            number += 1
            name = "\(path).broken-\(number)"
        }
        guard rename(path, name) == 0 else { throw .last }
        return name
    }
}

extension SmallFile.Failure {
    fileprivate init(code: Int32) { self.init(description: String(cString: strerror(code)).lowercased()) }
}
