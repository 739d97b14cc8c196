/// Strings, numbers and words. `limit` is the offset by which the value must end; nil checks it but keeps no text.
extension JSONScanner {
    mutating func scanScalar(before limit: Int?) throws -> JSONValue {
        switch try cursor.peek() ?? 0 {
        case UInt8(ascii: "\""): .string(try scanString(before: limit))
        case UInt8(ascii: "-"), UInt8(ascii: "0")...UInt8(ascii: "9"): .number(try scanNumber(before: limit))
        case UInt8(ascii: "t"): try scanWord("true", meaning: .bool(true))
        case UInt8(ascii: "f"): try scanWord("false", meaning: .bool(false))
        case UInt8(ascii: "n"): try scanWord("null", meaning: .null)
        default: throw try expected("a value")
        }
    }

    mutating func scanString(before limit: Int?) throws -> String {
        cursor.advance()
        var bytes: [UInt8] = []
        var surrogates: [UInt16] = []
        while true {
            let count = cursor.skipRun { $0 >= 0x20 && $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: "\\") }
            if let limit, bytes.isEmpty, surrogates.isEmpty, cursor.offset <= limit, cursor.isAt("\"") {
                defer { cursor.advance() }
                return String(decoding: cursor.lastRun(count), as: UTF8.self)
            }
            if count > 0 { Self.flush(&surrogates, into: &bytes) }
            try keepRun(count, in: &bytes, before: limit)
            guard let next = try cursor.peek(), next >= 0x20 else { throw try expected("a closing quote") }
            if try cursor.skip("\"") {
                Self.flush(&surrogates, into: &bytes)
                return bytes.isEmpty ? "" : String(decoding: bytes, as: UTF8.self)
            }
            guard next == UInt8(ascii: "\\") else { continue }
            let unit = try scanEscape()
            guard limit != nil else { continue }
            if let scalar = Unicode.Scalar(unit) {
                Self.flush(&surrogates, into: &bytes)
                UTF8.encode(scalar) { bytes.append($0) }
            } else {
                surrogates.append(unit)
            }
        }
    }

    /// Escaped surrogates wait until their run ends, since two make one character. One left alone becomes U+FFFD.
    @inline(__always)
    private static func flush(_ surrogates: inout [UInt16], into bytes: inout [UInt8]) {
        if surrogates.isEmpty { return }
        bytes += String(decoding: surrogates, as: UTF16.self).utf8
        surrogates = []
    }

    private mutating func scanEscape() throws -> UInt16 {
        let start = position
        cursor.advance()
        let letter = try takeEscapeByte()
        switch Unicode.Scalar(letter) {
        case "\"", "\\", "/": return UInt16(letter)
        case "b": return 0x08
        case "t": return 0x09
        case "n": return 0x0A
        case "f": return 0x0C
        case "r": return 0x0D
        case "u":
            return try (0..<4).reduce(0) { unit, _ in
                guard let digit = Character(Unicode.Scalar(try takeEscapeByte())).hexDigitValue else {
                    throw JSONError(at: start, .badEscape)
                }
                return unit << 4 | UInt16(digit)
            }
        default: throw JSONError(at: start, .badEscape)
        }
    }

    private mutating func takeEscapeByte() throws -> UInt8 {
        guard let byte = try cursor.peek() else { throw try expected("the rest of an escape") }
        cursor.advance()
        return byte
    }

    private mutating func scanNumber(before limit: Int?) throws -> String {
        var bytes: [UInt8] = []
        _ = try take("-", into: &bytes)
        if try !take("0", into: &bytes) { try scanDigits(into: &bytes, before: limit) }
        if try take(".", into: &bytes) { try scanDigits(into: &bytes, before: limit) }
        if try take("e", into: &bytes) || take("E", into: &bytes) {
            _ = try take("+", into: &bytes) || take("-", into: &bytes)
            try scanDigits(into: &bytes, before: limit)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    private mutating func scanDigits(into bytes: inout [UInt8], before limit: Int?) throws {
        func isDigit(_ byte: UInt8) -> Bool { byte &- UInt8(ascii: "0") < 10 }
        guard isDigit(try cursor.peek() ?? 0) else { throw try expected("a digit") }
        repeat {
            let count = cursor.skipRun(while: isDigit)
            try keepRun(count, in: &bytes, before: limit)
        } while isDigit(try cursor.peek() ?? 0)
    }

    private mutating func scanWord(_ word: String, meaning value: JSONValue) throws -> JSONValue {
        for letter in word.unicodeScalars {
            guard try cursor.skip(letter) else { throw try expected(word) }
        }
        return value
    }

    @inline(__always)
    private mutating func take(_ character: Unicode.Scalar, into bytes: inout [UInt8]) throws -> Bool {
        guard try cursor.skip(character) else { return false }
        bytes.append(UInt8(ascii: character))
        return true
    }

    @inline(__always)
    private func keepRun(_ count: Int, in bytes: inout [UInt8], before limit: Int?) throws {
        guard let limit else { return }
        guard cursor.offset <= limit else { throw JSONError(at: position, .tooLarge) }
        bytes += cursor.lastRun(count)
    }
}
