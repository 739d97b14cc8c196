import PosternPlatform

/// Hands out valid UTF-8 a piece at a time. An empty piece is the end.
public typealias TextSource = () throws -> [UInt8]

/// A text file that can be read any number of times, as UTF-8 and in constant memory.
public final class TextFile: Sendable {
    /// How many bytes one item of a file may take.
    public static let itemByteLimit: Int = 64 << 20
    private static let pieceSize: Int = 1 << 16

    public let path: String
    private let descriptor: Int32

    /// A pipe can be read only once, so all that it holds is first copied to a nameless temporary file.
    public init(path: String) throws {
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

    /// The text from its start.
    public func source() -> TextSource {
        let reading = Reading()
        return { [self] in
            while true {
                let piece = try Self.piece(of: path) { pread(descriptor, $0, Self.pieceSize, reading.offset) }
                reading.offset += piece.count
                let text = reading.decoder.decode(piece, isLast: piece.isEmpty)
                if !text.isEmpty || piece.isEmpty { return text }
            }
        }
    }

    /// An object, not captured variables: Swift 6.3's optimiser drops the first value of such an offset when it
    /// inlines `source()`, and every file then reads as empty.
    private final class Reading {
        var decoder: TextDecoder = TextDecoder()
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
