import CXML

/// Rewrites references so that none is left which libxml2 would refuse or have to look up.
struct EntityTable {
    private static let nestingLimit: Int = 4
    private static let nameLimit: Int = 40
    /// What browsers show for the numbers 128 to 159, which are those characters' bytes in Windows-1252.
    private static let windowsPunctuation: [Unicode.Scalar] = Array("€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ".unicodeScalars)

    /// Those that the document defines by value. One that names a file or an address is never entered.
    private var defined: [ArraySlice<UInt8>: [UInt8]] = [:]
    private var budget: Int = LooseXML.entityByteLimit

    /// Reads the declaration that follows `<!ENTITY`.
    mutating func define(from cursor: inout ByteCursor) {
        cursor.take { $0 <= " " }
        let name = cursor.take(while: \.continuesName)
        cursor.take { $0 <= " " }
        if let value = cursor.takeQuoted(), !name.isEmpty { defined[name] = Array(value) }
    }

    /// Copies the reference at the cursor. An ampersand that starts no known one stands for itself.
    mutating func copyReference(
        from cursor: inout ByteCursor, to output: inout [UInt8], depth: Int = 0
    ) throws(LooseXMLError) {
        let start = cursor.offset
        guard let name = Self.takeName(from: &cursor) else { return Self.copyAmpersand(at: start, &cursor, &output) }
        if Self.isPredefined(name) {
            output += cursor.bytes[start..<cursor.offset]
        } else if let code = Self.code(of: name) {
            Self.write(code, before: &cursor, to: &output)
        } else if let value = defined[name] {
            try expand(value, to: &output, depth: depth + 1)
        } else if let entity = htmlEntityLookup(Array(name) + [0]) {
            Self.write(entity.pointee.value, before: &cursor, to: &output)
        } else {
            Self.copyAmpersand(at: start, &cursor, &output)
        }
    }

    /// Writes the value of an entity as text, never as markup.
    private mutating func expand(_ value: [UInt8], to output: inout [UInt8], depth: Int) throws(LooseXMLError) {
        budget -= value.count
        guard budget >= 0, depth <= Self.nestingLimit else { throw .entitiesTooLarge }
        var cursor = ByteCursor(value)
        while true {
            output += cursor.take { !"&<>\"'".unicodeScalars.contains($0) }
            guard let next = cursor.peek() else { return }
            if next == "&" {
                try copyReference(from: &cursor, to: &output, depth: depth)
            } else {
                output += "&#\(next.value);".utf8
                cursor.offset += 1
            }
        }
    }

    private static func copyAmpersand(at start: Int, _ cursor: inout ByteCursor, _ output: inout [UInt8]) {
        output += "&amp;".utf8
        cursor.offset = start + 1
    }

    /// Steps over `&name;`.
    private static func takeName(from cursor: inout ByteCursor) -> ArraySlice<UInt8>? {
        guard cursor.peek() == "&" else { return nil }
        cursor.offset += 1
        let name = cursor.take { $0.continuesName || $0 == "#" }
        guard cursor.peek() == ";", name.count <= nameLimit else { return nil }
        cursor.offset += 1
        return name
    }

    private static func isPredefined(_ name: ArraySlice<UInt8>) -> Bool {
        guard name.count <= 4 else { return false }
        return switch name.reduce(0, { $0 << 8 | UInt32($1) }) {
        case 0x6C74, 0x6774, 0x61_6D70, 0x7175_6F74, 0x6170_6F73: true  // lt, gt, amp, quot, apos
        default: false
        }
    }

    private static func code(of name: ArraySlice<UInt8>) -> UInt32? {
        guard name.first == UInt8(ascii: "#") else { return nil }
        let digits = String(decoding: name.dropFirst(), as: UTF8.self)
        return digits.first == "x" || digits.first == "X" ? UInt32(digits.dropFirst(), radix: 16) : UInt32(digits)
    }

    /// Writes the character that was meant by a number, if XML can hold it.
    private static func write(_ code: UInt32, before cursor: inout ByteCursor, to output: inout [UInt8]) {
        let scalar: Unicode.Scalar? =
            switch code {
            case 0x80...0x9F: windowsPunctuation[Int(code - 0x80)]
            case 0xD800...0xDBFF: takeLowSurrogate(from: &cursor).flatMap { Unicode.Scalar((code - 0xD7C0) << 10 | $0) }
            default: Unicode.Scalar(code)
            }
        guard let scalar, !ForbiddenText.isForbidden(scalar) else { return }
        output += "&#\(scalar.value);".utf8
    }

    /// Programs that count in UTF-16 write an emoji as two references. This gives the ten bits of the second.
    private static func takeLowSurrogate(from cursor: inout ByteCursor) -> UInt32? {
        var ahead = cursor
        guard let code = takeName(from: &ahead).flatMap(code), (0xDC00...0xDFFF).contains(code) else { return nil }
        cursor = ahead
        return code - 0xDC00
    }
}
