import PosternModel

/// A piece of JSON. Keys keep their order, and numbers their digits, so that a long id is never rounded.
public enum JSONValue: Hashable, Sendable {
    public struct Member: Hashable, Sendable {
        public let key: String
        public let value: JSONValue

        public init(_ key: String, _ value: JSONValue) {
            self.key = key
            self.value = value
        }
    }

    case null
    case bool(Bool)
    /// The number as JSON spells it.
    case number(String)
    case string(String)
    case array([JSONValue])
    case object([Member])

    public init(_ text: String?) { self = text.map(JSONValue.string) ?? .null }

    public init(_ number: Int?) { self = number.map { .number(String($0)) } ?? .null }

    /// An id that is a number is written as a number, since some servers compare ids strictly.
    public init(id: String) { self = Int(id).map(String.init) == id ? .number(id) : .string(id) }

    /// Reads a whole text that holds one value.
    ///
    /// - Throws: `JSONError`.
    public init(parsing bytes: [UInt8]) throws {
        var scanner = JSONScanner(bytes: bytes)
        self = try scanner.readValue()
        try scanner.finish()
    }

    /// The value of an object's key. Of two keys with one name the last counts, as in JavaScript.
    public subscript(key: String) -> JSONValue? {
        guard case .object(let members) = self else { return nil }
        return members.lastIndex { $0.key.utf8.count == key.utf8.count && $0.key == key }.map { members[$0].value }
    }

    public var elements: [JSONValue]? {
        if case .array(let elements) = self { elements } else { nil }
    }

    /// A string, or the digits of a number: ids come as either.
    public var text: String? {
        switch self {
        case .string(let text), .number(let text): text
        default: nil
        }
    }

    /// A whole number, in quotes or not.
    public var integer: Int? { text.flatMap { Int($0) ?? Double($0).flatMap { Int(exactly: $0) } } }

    /// A truth value, also as spreadsheets and people write one: `yes`, `TRUE`, `x`, 1.
    public var boolean: Bool? {
        if case .bool(let value) = self { return value }
        return switch text?.trimmed.lowercased() {
        case "true", "t", "yes", "y", "x", "1", "✓", "✔", "done", "complete", "completed": true
        case "false", "f", "no", "n", "", "0", "open", "todo", "to do", "pending", "in progress", "not started",
            "deferred", "waiting", "waiting on someone else":
            false
        default: nil
        }
    }
}

extension JSONValue: ExpressibleByDictionaryLiteral {
    public init(dictionaryLiteral members: (String, JSONValue)...) {
        self = .object(members.map { Member($0, $1) })
    }
}
