/// Hands out bytes a piece at a time. An empty piece is the end.
public typealias ByteSource = () throws -> [UInt8]

/// A ``ByteSource`` of UTF-8. A piece may end in the middle of a character.
public typealias TextSource = ByteSource

/// A text that can be read any number of times, as UTF-8 and in constant memory.
public struct TextFile: Sendable {
    /// How many bytes one item of a file may take.
    public static let itemByteLimit: Int = 64 << 20

    public let path: String
    private let bytes: @Sendable () -> ByteSource
    private let encoding: String
    /// Whether the encoding is Windows-1252 only because it is nothing else.
    private let isGuessed: Bool
    /// Where a text whose encoding was not named stops being UTF-8.
    private let endOfUTF8: TextPosition?
    /// Whether all of it has been read, and is UTF-8 already.
    private let needsNoDecoding: Bool

    /// - Parameter encoding: Any name that `iconv` knows. Nil for UTF-8, UTF-16 or, failing those, Windows-1252.
    /// - Throws: `FileError`.
    public init(path: String, encoding: String? = nil) throws {
        if let encoding { _ = try Self.decoder(for: encoding) { [] } }
        let file = try OpenFile(path: path)
        try self.init(path: path, encoding: encoding) { file.source() }
    }

    private init(path: String, encoding named: String?, bytes: @escaping @Sendable () -> ByteSource) throws {
        self.path = path
        self.bytes = bytes
        let known = try named ?? TextEncoding.evident(in: bytes()())
        let mayBeUTF8 = named == nil && (known == nil || known == TextEncoding.utf8)
        endOfUTF8 = mayBeUTF8 ? try Self.firstFault(in: bytes, encoding: TextEncoding.utf8) : nil
        needsNoDecoding = mayBeUTF8 && endOfUTF8 == nil
        encoding = known ?? (endOfUTF8 == nil ? TextEncoding.utf8 : TextEncoding.windows1252)
        isGuessed = known == nil && endOfUTF8 != nil
    }

    /// Decodes bytes in memory, such as a server's reply, as a file with no named encoding would be.
    public static func utf8(from bytes: [UInt8]) throws -> [UInt8] {
        let file = try TextFile(path: "The text", encoding: nil) {
            var pieces = [bytes].makeIterator()
            return { pieces.next() ?? [] }
        }
        return try file.whole(limit: .max)
    }

    /// What the person must be told if the file was taken for Windows-1252, since any bytes can pass for that.
    public var notice: String? {
        guard isGuessed, let endOfUTF8 else { return nil }
        return "\(path) is not UTF-8 at \(endOfUTF8), so it was read as \(encoding). "
            + "If letters look wrong, name its encoding with --encoding."
    }

    /// The text from its start, without a byte order mark. Reading it throws `FileError` at bytes that are wrong.
    public func source() -> TextSource {
        let reading = Reading(self)
        return reading.next
    }

    /// The whole file, to be the text of one item.
    public func body() throws -> String { String(decoding: try whole(limit: Self.itemByteLimit), as: UTF8.self) }

    /// The whole file, for a format that names its own encoding. If that is known already, this is UTF-8 with a byte
    /// order mark, which overrules the name.
    public func bytesForSelfDescribingFormat() throws -> [UInt8] {
        guard isGuessed else { return try TextEncoding.utf8Mark + whole(limit: Self.itemByteLimit) }
        return try whole(from: bytes(), limit: Self.itemByteLimit)
    }

    /// For a format in which valid text can fail to be UTF-8. If this file fails and starts with `signature`, its
    /// encoding is found again from the bytes that `repair` makes of it.
    public func repaired(
        ifStartsWith signature: String, by repair: @escaping @Sendable (@escaping ByteSource) -> ByteSource
    ) throws -> TextFile {
        guard endOfUTF8 != nil else { return self }
        let start = try bytes()().trimmingPrefix(TextEncoding.utf8Mark)
        guard start.starts(with: signature.utf8) else { return self }
        let repaired = try TextFile(path: path, encoding: nil) { [bytes] in repair(bytes()) }
        return repaired.endOfUTF8 == nil ? repaired : self
    }

    private func whole(from other: ByteSource? = nil, limit: Int) throws -> [UInt8] {
        let next = other ?? source()
        var text: [UInt8] = []
        while case let piece = try next(), !piece.isEmpty {
            text += piece
            guard text.count <= limit else { throw FileError.tooLong(path: path) }
        }
        return text
    }

    private static func decoder(for encoding: String, source: @escaping ByteSource) throws -> TextDecoder {
        guard let decoder = TextDecoder(encoding: encoding, source: source) else {
            throw FileError.unknownEncoding(encoding)
        }
        return decoder
    }

    /// Nil if all the bytes are right. Lines are counted in a second pass, which only a faulty file pays for.
    private static func firstFault(in bytes: () -> ByteSource, encoding: String) throws -> TextPosition? {
        func hasFault(passing each: ([UInt8]) -> Void) throws -> Bool {
            let decoder = try decoder(for: encoding, source: bytes())
            do {
                while case let piece = try decoder.next(), !piece.isEmpty { each(piece) }
                return false
            } catch is TextDecoder.InvalidBytes {
                return true
            }
        }
        guard try hasFault(passing: { _ in }) else { return nil }
        var position = TextPosition(line: 1, column: 1)
        _ = try hasFault { position = position.advanced(over: $0.trimmingPrefix(TextEncoding.utf8Mark)) }
        return position
    }

    /// One pass over the text.
    private final class Reading {
        private let file: TextFile
        private var source: TextSource?

        init(_ file: TextFile) {
            self.file = file
        }

        func next() throws -> [UInt8] {
            do {
                return try source?() ?? start()
            } catch is TextDecoder.InvalidBytes {
                let place = try TextFile.firstFault(in: file.bytes, encoding: file.encoding)
                let tried = file.isGuessed ? "\(TextEncoding.utf8) or \(file.encoding)" : file.encoding
                throw FileError.wrongEncoding(path: file.path, place: place ?? TextPosition(endOf: []), encoding: tried)
            }
        }

        private func start() throws -> [UInt8] {
            let bytes = file.bytes()
            let text = file.needsNoDecoding ? bytes : try TextFile.decoder(for: file.encoding, source: bytes).next
            source = text
            let first = try text()
            guard first.starts(with: TextEncoding.utf8Mark) else { return first }
            let rest = Array(first.dropFirst(TextEncoding.utf8Mark.count))
            return rest.isEmpty ? try text() : rest
        }
    }
}
