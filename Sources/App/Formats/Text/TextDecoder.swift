/// Turns text as people save it into UTF-8, a piece at a time.
///
/// UTF-16 is known by its byte order mark, or by a zero byte in its first character. Anything else is UTF-8, in which
/// a byte that is not valid is read as Windows-1252. Deciding byte by byte needs no second pass, and one stray byte
/// cannot garble the rest of a file.
public struct TextDecoder: Sendable {
    private enum Encoding {
        case utf8
        case utf16(highByte: Int)
    }

    /// The scalars of bytes 0x80 to 0x9F, the only ones in which Windows-1252 differs from Latin-1.
    private static let windows1252: [Unicode.Scalar] = Array(
        "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)

    private var encoding: Encoding?
    /// The start of a character whose end is in the next piece.
    private var held: [UInt8] = []

    public init() {}

    /// Valid UTF-8 for as much of the input as forms whole characters; with `isLast`, for all of it.
    public mutating func decode(_ piece: [UInt8], isLast: Bool) -> [UInt8] {
        var bytes = held.isEmpty ? piece : held + piece
        if encoding == nil, bytes.count >= 3 || isLast { encoding = Self.takeEncoding(from: &bytes) }
        guard let encoding else {
            held = bytes
            return []
        }
        held = Array(bytes.suffix(isLast ? 0 : Self.unfinishedCount(of: bytes, in: encoding)))
        if !held.isEmpty { bytes.removeLast(held.count) }
        switch encoding {
        case .utf8: return Self.repairing(bytes)
        case .utf16(let highByte): return Self.transcoding(bytes, highByte: highByte)
        }
    }

    private static func takeEncoding(from bytes: inout [UInt8]) -> Encoding {
        let marks: [([UInt8], Encoding)] = [
            ([0xEF, 0xBB, 0xBF], .utf8), ([0xFF, 0xFE], .utf16(highByte: 1)), ([0xFE, 0xFF], .utf16(highByte: 0)),
        ]
        if let (mark, encoding) = marks.first(where: { bytes.starts(with: $0.0) }) {
            bytes.removeFirst(mark.count)
            return encoding
        }
        guard bytes.count >= 2, (bytes[0] == 0) != (bytes[1] == 0) else { return .utf8 }
        return .utf16(highByte: bytes[0] == 0 ? 0 : 1)
    }

    private static func unfinishedCount(of bytes: [UInt8], in encoding: Encoding) -> Int {
        switch encoding {
        case .utf8:
            // Room for three bytes of a character and a fold among them.
            return bytes.suffix(6).lastIndex { $0 >= 0xC0 }.map { bytes.count - $0 } ?? 0
        case .utf16(let highByte):
            let odd = bytes.count % 2
            let endsInLeadSurrogate = bytes.count >= 2 && bytes[bytes.count - odd - 2 + highByte] & 0xFC == 0xD8
            return odd + (endsInLeadSurrogate ? 2 : 0)
        }
    }

    private static func repairing(_ bytes: [UInt8]) -> [UInt8] {
        if String(validating: bytes, as: UTF8.self) != nil { return bytes }
        var result: [UInt8] = []
        result.reserveCapacity(bytes.count)
        var index = 0
        while index < bytes.count {
            let byte = bytes[index]
            let sequence = bytes[index...].prefix(max(1, (~byte).leadingZeroBitCount))
            if byte < 0x80 || String(validating: sequence, as: UTF8.self) != nil {
                result += sequence
                index += sequence.count
            } else if let mended = rejoining(bytes[index...], length: (~byte).leadingZeroBitCount) {
                result += mended
                index += mended.count
            } else {
                result += (byte < 0xA0 ? windows1252[Int(byte) - 0x80] : Unicode.Scalar(byte)).utf8
                index += 1
            }
        }
        return result
    }

    /// Some iCalendar writers fold a line in the middle of a character. This moves such a fold to after it.
    private static func rejoining(_ bytes: ArraySlice<UInt8>, length: Int) -> [UInt8]? {
        let head = bytes.prefix(length).prefix { $0 >= 0x80 }
        let rest = bytes[head.endIndex...]
        let folds: [[UInt8]] = ["\r\n ", "\r\n\t", "\n ", "\n\t"].map { Array($0.utf8) }
        guard let fold = folds.first(where: rest.starts) else { return nil }
        let character = Array(head + rest.dropFirst(fold.count).prefix(length - head.count))
        return String(validating: character, as: UTF8.self) == nil ? nil : character + fold
    }

    private static func transcoding(_ bytes: [UInt8], highByte: Int) -> [UInt8] {
        let units = stride(from: 0, to: bytes.count, by: 2).map { index -> UInt16 in
            guard index + 1 < bytes.count else { return 0xFFFD }
            return UInt16(bytes[index + highByte]) << 8 | UInt16(bytes[index + 1 - highByte])
        }
        return Array(String(decoding: units, as: UTF16.self).utf8)
    }
}
