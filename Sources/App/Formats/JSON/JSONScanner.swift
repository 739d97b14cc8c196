import PosternText

/// Walks a JSON text from start to end, holding only the value that it is asked to read.
///
/// Every method throws `JSONError` for a fault in the text, and passes on the errors of its source.
public struct JSONScanner {
    public enum Shape: Sendable {
        case array, object, scalar
    }

    /// How many arrays and objects may lie inside each other.
    public static let depthLimit: Int = 200
    /// How many bytes one value that is read into memory may span. A skipped value has no limit.
    public static let byteLimit: Int = TextFile.itemByteLimit
    /// How many values one value that is read into memory may hold.
    public static let valueLimit: Int = 1_000_000

    var cursor: TextCursor
    private var depth: Int = 0
    private var valueCount: Int = 0

    public init(source: @escaping TextSource) {
        cursor = TextCursor(source)
    }

    /// Reads from memory, in any encoding that a file may have without naming it.
    public init(bytes: [UInt8]) {
        // Bytes that are text in none of those are still scanned, so that a fault is reported as one in the JSON.
        var pieces = [(try? TextFile.utf8(from: bytes)) ?? bytes].makeIterator()
        self.init { pieces.next() ?? [] }
    }

    public var position: TextPosition { cursor.position }

    /// The present place, to which another scanner of the same text can jump.
    public var mark: TextMark { cursor.mark }

    public mutating func jump(to mark: TextMark) throws { try cursor.jump(to: mark) }

    /// Moves to the start of the next value and tells what it is.
    public mutating func peekShape() throws -> Shape {
        switch try cursor.peekPastWhitespace() {
        case UInt8(ascii: "["): .array
        case UInt8(ascii: "{"): .object
        default: .scalar
        }
    }

    /// Walks an array. `body` starts at an element, and must read, skip or walk it.
    public mutating func forEachElement(_ body: (inout JSONScanner) throws -> Void) throws {
        try walk(from: "[", to: "]", body)
    }

    /// Walks an object. `body` gets a key, and must read, skip or walk its value.
    public mutating func forEachMember(_ body: (String, inout JSONScanner) throws -> Void) throws {
        try walk(from: "{", to: "}") { scanner in
            guard try scanner.cursor.peek() == UInt8(ascii: "\"") else { throw try scanner.expected("a key in quotes") }
            let key = try scanner.scanString(before: scanner.cursor.offset + Self.byteLimit)
            guard try scanner.skipPunctuation(":") else { throw try scanner.expected("a colon") }
            try body(key, &scanner)
        }
    }

    public mutating func readValue() throws -> JSONValue {
        valueCount = 0
        return try readValue(before: cursor.offset + Self.byteLimit)
    }

    /// Checks the next value without keeping it.
    public mutating func skipValue() throws {
        switch try peekShape() {
        case .array: try forEachElement { try $0.skipValue() }
        case .object: try forEachMember { try $1.skipValue() }
        case .scalar: _ = try scanScalar(before: nil)
        }
    }

    /// Checks that only white space is left.
    public mutating func finish() throws {
        guard try cursor.peekPastWhitespace() == nil else { throw JSONError(at: position, .textAfterEnd) }
    }

    /// The error for finding something other than `wanted` at the cursor.
    mutating func expected(_ wanted: String) throws -> JSONError {
        guard try cursor.peek() != nil, let scalar = cursor.scalar else {
            return JSONError(at: position, .cutOff(expected: wanted))
        }
        return JSONError(at: position, .unexpected(scalar, expected: wanted))
    }

    private mutating func readValue(before limit: Int) throws -> JSONValue {
        valueCount += 1
        guard valueCount <= Self.valueLimit, cursor.offset <= limit else { throw JSONError(at: position, .tooLarge) }
        switch try peekShape() {
        case .array:
            var elements: [JSONValue] = []
            try forEachElement { elements.append(try $0.readValue(before: limit)) }
            return .array(elements)
        case .object:
            var members: [JSONValue.Member] = []
            members.reserveCapacity(6)
            try forEachMember { members.append(JSONValue.Member($0, try $1.readValue(before: limit))) }
            return .object(members)
        case .scalar:
            return try scanScalar(before: limit)
        }
    }

    private mutating func walk(
        from opening: Unicode.Scalar, to closing: Unicode.Scalar, _ body: (inout JSONScanner) throws -> Void
    ) throws {
        guard depth < Self.depthLimit else { throw JSONError(at: position, .tooDeep) }
        guard try skipPunctuation(opening) else { throw try expected(String(opening)) }
        depth += 1
        defer { depth -= 1 }
        if try skipPunctuation(closing) { return }
        repeat {
            _ = try cursor.peekPastWhitespace()
            try body(&self)
        } while try skipPunctuation(",")
        guard try cursor.skip(closing) else { throw try expected("a comma or \(closing)") }
    }

    private mutating func skipPunctuation(_ character: Unicode.Scalar) throws -> Bool {
        _ = try cursor.peekPastWhitespace()
        return try cursor.skip(character)
    }
}
