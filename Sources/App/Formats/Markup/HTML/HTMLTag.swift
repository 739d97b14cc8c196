/// The extent and name of what follows a `<`.
struct HTMLTag {
    /// libxml2 takes time quadratic in the attributes of one tag.
    private static let wordLimit = 200

    /// In lower case.
    let name: String
    let isClosing: Bool
    /// Just past the `>`, or where it became clear that there is none.
    let end: Int
    let isComplete: Bool

    /// Nil if the `<` at `start` is only a less-than sign.
    init?(in bytes: [UInt8], at start: Int) {
        isClosing = bytes[(start + 1)...].first == UInt8(ascii: "/")
        let rest = bytes[(start + (isClosing ? 2 : 1))...]
        guard let first = rest.first, (0x61...0x7A).contains(first | 0x20) else { return nil }
        let nameBytes = rest.prefix { $0 > 0x20 && $0 != 0x2F && $0 != 0x3C && $0 != 0x3E }
        name = String(decoding: nameBytes, as: UTF8.self).lowercased()
        let ending = Self.findEnd(in: bytes, from: nameBytes.endIndex)
        end = ending.offset
        isComplete = ending.isComplete
    }

    private static func findEnd(in bytes: [UInt8], from start: Int) -> (offset: Int, isComplete: Bool) {
        var offset = start
        var words = 0
        var followsEquals = false
        while offset < bytes.count, bytes[offset] != UInt8(ascii: "<"), words < wordLimit {
            let byte = bytes[offset]
            offset += 1
            if byte == UInt8(ascii: ">") { return (offset, true) }
            if followsEquals, byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") {
                guard let closing = bytes[offset...].firstIndex(of: byte) else { break }
                offset = closing + 1
                words += 1
            }
            if byte > 0x20 { followsEquals = byte == UInt8(ascii: "=") } else if bytes[offset - 2] > 0x20 { words += 1 }
        }
        return (offset, false)
    }
}
