import PosternPlatform

/// Turns bytes in a named encoding into UTF-8 with `iconv`, a piece at a time.
final class TextDecoder {
    /// The bytes after the last piece that was given are not text in the encoding.
    struct InvalidBytes: Error {}

    private let converter: iconv_t
    private let isUTF8: Bool
    private let replacesFaults: Bool
    private let source: ByteSource
    /// What is not converted yet: the start of a character whose end is in the next piece, or bytes that are wrong.
    private var pending: [UInt8] = []
    private var hasFailed: Bool = false

    /// Fails if `iconv` does not know the encoding.
    /// - Parameter replacesFaults: Whether a wrong byte becomes U+FFFD, where it would otherwise end the text.
    init?(encoding: String, replacesFaults: Bool = false, source: @escaping ByteSource) {
        guard !encoding.isEmpty, let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else {
            return nil
        }
        self.converter = converter
        self.replacesFaults = replacesFaults
        self.source = source
        isUTF8 = encoding.uppercased() == TextEncoding.utf8
    }

    deinit { iconv_close(converter) }

    /// The next whole characters; empty at the end.
    func next() throws -> [UInt8] {
        while !hasFailed {
            let piece = try source()
            if piece.isEmpty {
                guard pending.isEmpty else { break }
                return flush()
            }
            pending = pending.isEmpty ? piece : pending + piece
            let text = takeValidUTF8() ?? convert()
            if !text.isEmpty { return text }
        }
        throw InvalidBytes()
    }

    /// UTF-8 needs only checking, which Swift does many times faster than `iconv` converts it.
    private func takeValidUTF8() -> [UInt8]? {
        guard isUTF8 else { return nil }
        let end: Int = pending.suffix(3).lastIndex { $0 >= 0xC0 } ?? pending.count
        guard end > 0, String(validating: pending[..<end], as: UTF8.self) != nil else { return nil }
        let lastCharacter = Array(pending[end...])
        if lastCharacter.isEmpty || String(validating: lastCharacter, as: UTF8.self) != nil {
            defer { pending = [] }
            return pending
        }
        defer { pending = lastCharacter }
        return Array(pending[..<end])
    }

    private func convert() -> [UInt8] {
        var text: [UInt8] = []
        var left = pending.count
        let room = pending.count * 3 + 16
        pending.withUnsafeMutableBytes { bytes in
            var input = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
            var code = E2BIG
            while code == E2BIG {
                text += Self.output(room: room) { output, free in
                    code = iconv(converter, &input, &left, &output, &free) == -1 ? errno : 0
                }
                if code == EILSEQ, replacesFaults, left > 0 {
                    text += "\u{FFFD}".utf8
                    input = input?.successor()
                    left -= 1
                    code = E2BIG
                }
            }
            hasFailed = code == EILSEQ
        }
        pending = Array(pending.suffix(left))
        return text
    }

    /// Some encodings hold back a letter in case an accent follows it.
    private func flush() -> [UInt8] {
        Self.output(room: 16) { output, free in _ = iconv(converter, nil, nil, &output, &free) }
    }

    private static func output(room: Int, fill: (inout UnsafeMutablePointer<CChar>?, inout Int) -> Void) -> [UInt8] {
        [UInt8](unsafeUninitializedCapacity: room) { buffer, count in
            var output = UnsafeMutableRawPointer(buffer.baseAddress)?.assumingMemoryBound(to: CChar.self)
            var free = room
            fill(&output, &free)
            count = room - free
        }
    }
}
