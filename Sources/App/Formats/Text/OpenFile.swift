import PosternPlatform

/// A file whose bytes can be read any number of times, in constant memory.
final class OpenFile: Sendable {
    private static let pieceSize: Int = 1 << 16

    private let path: String
    private let descriptor: Int32

    /// A pipe can be read only once, so all that it holds is first copied to a nameless temporary file.
    init(path: String) throws {
        let opened = open(path, O_RDONLY | O_CLOEXEC)
        guard opened >= 0 else { throw FileError(path: path, errno: errno) }
        self.path = path
        if lseek(opened, 0, SEEK_CUR) >= 0 {
            descriptor = opened
        } else {
            defer { close(opened) }
            descriptor = try Self.spool(opened, path: path)
        }
    }

    deinit {
        close(descriptor)
    }

    /// The bytes from their start.
    func source() -> ByteSource {
        let reading = Reading()
        return { [self] in
            let piece = try Self.piece(of: path) { pread(descriptor, $0, Self.pieceSize, reading.offset) }
            reading.offset += piece.count
            return piece
        }
    }

    /// An object, not captured variables: Swift 6.3's optimiser drops the first value of such an offset when it
    /// inlines `source()`, and every file then reads as empty.
    private final class Reading {
        var offset: Int = 0
    }

    private static func piece(of path: String, read: (UnsafeMutablePointer<UInt8>?) -> Int) throws -> [UInt8] {
        try [UInt8](unsafeUninitializedCapacity: pieceSize) { buffer, count in
            count = try retrying(path) { read(buffer.baseAddress) }
        }
    }

    private static func retrying(_ path: String, _ call: () -> Int) throws -> Int {
        while true {
            let count = call()
            if count >= 0 { return count }
            guard errno == EINTR else { throw FileError(path: path, errno: errno) }
        }
    }

    private static func spool(_ input: Int32, path: String) throws -> Int32 {
        let folder = getenv("TMPDIR").map { String(cString: $0) } ?? "/tmp"
        let copyName = "a copy of \(path) in \(folder)"
        var template = Array("\(folder)/postern-XXXXXX".utf8CString)
        let copy = mkstemp(&template)
        guard copy >= 0 else { throw FileError(path: copyName, errno: errno) }
        unlink(template)
        do {
            while true {
                var rest = try piece(of: path) { read(input, $0, pieceSize) }[...]
                if rest.isEmpty { return copy }
                while !rest.isEmpty {
                    let count = try retrying(copyName) {
                        rest.withUnsafeBytes { write(copy, $0.baseAddress, $0.count) }
                    }
                    rest.removeFirst(count)
                }
            }
        } catch {
            close(copy)
            throw error
        }
    }
}
