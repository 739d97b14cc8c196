import PosternPlatform

// Markup is searched by its bytes. To `String`, a `>` with an accent after it is another character, and it is slower.

extension UInt8 {
    var isSpace: Bool { self == 0x20 || self == 0x0A || self == 0x09 || self == 0x0D }
    var isLetter: Bool { self | 0x20 >= 0x61 && self | 0x20 <= 0x7A }
    var isDigit: Bool { self >= 0x30 && self <= 0x39 }
}

extension [UInt8] {
    func has(_ text: String, at offset: Int) -> Bool {
        var offset = offset
        for byte in text.utf8 {
            guard offset >= 0, offset < count, self[offset] == byte else { return false }
            offset += 1
        }
        return true
    }

    /// Where the text next occurs.
    func offset(of text: String, from start: Int = 0) -> Int? {
        guard let first = text.utf8.first else { return nil }
        return withUnsafeBytes { buffer in
            guard let base = buffer.baseAddress else { return nil }
            var offset = start
            while offset < count, let found = memchr(base + offset, Int32(first), count - offset) {
                offset = UnsafeRawPointer(found) - base
                if has(text, at: offset) { return offset }
                offset += 1
            }
            return nil
        }
    }

    /// Every place of the text, of which none overlaps another.
    func places(of text: String) -> [Range<Int>] {
        var places: [Range<Int>] = []
        while let start = offset(of: text, from: places.last?.upperBound ?? 0) {
            places.append(start..<start + text.utf8.count)
        }
        return places
    }

    /// The text with changes made to it. One that overlaps an earlier one is left out.
    func replacing(_ changes: [(Range<Int>, String)]) -> String {
        var result: [UInt8] = []
        var offset = 0
        for (range, text) in changes.sorted(by: { $0.0.lowerBound < $1.0.lowerBound }) where range.lowerBound >= offset
        {
            result += self[offset..<range.lowerBound]
            result += text.utf8
            offset = range.upperBound
        }
        result += self[offset...]
        return String(decoding: result, as: UTF8.self)
    }

    /// The range without the white space at its ends.
    func trimming(_ range: Range<Int>) -> Range<Int> {
        var start = range.lowerBound
        var end = range.upperBound
        while start < end, self[start].isSpace { start += 1 }
        while start < end, self[end - 1].isSpace { end -= 1 }
        return start..<end
    }
}

extension String {
    /// Without the white space that HTML ignores. A no-break space stays.
    var trimmingSpace: String {
        guard utf8.first?.isSpace == true || utf8.last?.isSpace == true else { return self }
        let bytes = Array(utf8)
        return String(decoding: bytes[bytes.trimming(bytes.indices)], as: UTF8.self)
    }

    /// Its lines, whatever their endings.
    var sourceLines: [String] {
        bytesWithLineFeeds.split(separator: 0x0A, omittingEmptySubsequences: false)
            .map { String(decoding: $0, as: UTF8.self) }
    }

    func containsBytes(of text: String) -> Bool { Array(utf8).offset(of: text) != nil }

    func replacingBytes(of text: String, with replacement: String) -> String {
        let bytes = Array(utf8)
        let places = bytes.places(of: text)
        return places.isEmpty ? self : bytes.replacing(places.map { ($0, replacement) })
    }
}
