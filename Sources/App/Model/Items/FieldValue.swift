import FoundationEssentials

/// The value of one field, in the form in which it is stored and compared.
public enum FieldValue: Hashable, Sendable {
    case null
    case integer(Int64)
    case text(String)

    /// Text is compared byte by byte: `String` would call two Unicode spellings of a word equal and lose the edit.
    public static func == (left: FieldValue, right: FieldValue) -> Bool {
        switch (left, right) {
        case (.null, .null): true
        case (.integer(let left), .integer(let right)): left == right
        case (.text(let left), .text(let right)):
            left.utf8.count == right.utf8.count && left.utf8.elementsEqual(right.utf8)
        default: false
        }
    }
}

extension FieldValue: Codable {
    public init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        if container.decodeNil() {
            self = .null
        } else if let number = try? container.decode(Int64.self) {
            self = .integer(number)
        } else {
            self = .text(try container.decode(String.self))
        }
    }

    public func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .null: try container.encodeNil()
        case .integer(let number): try container.encode(number)
        case .text(let text): try container.encode(text)
        }
    }
}

/// A type that a field can have. `init(fieldValue:)` gives back what `fieldValue` was made from.
public protocol FieldConvertible: Sendable {
    init?(fieldValue: FieldValue)
    var fieldValue: FieldValue { get }
}

extension FieldValue: FieldConvertible {
    public init(fieldValue: FieldValue) { self = fieldValue }
    public var fieldValue: FieldValue { self }
}

extension String: FieldConvertible {
    public init?(fieldValue: FieldValue) {
        guard case .text(let text) = fieldValue else { return nil }
        self = text
    }
    public var fieldValue: FieldValue { .text(self) }
}

extension Int: FieldConvertible {
    public init?(fieldValue: FieldValue) {
        guard case .integer(let number) = fieldValue else { return nil }
        self.init(number)
    }
    public var fieldValue: FieldValue { .integer(Int64(self)) }
}

extension Bool: FieldConvertible {
    public init?(fieldValue: FieldValue) {
        guard let number = Int(fieldValue: fieldValue) else { return nil }
        self = number != 0
    }
    public var fieldValue: FieldValue { .integer(self ? 1 : 0) }
}

extension Date: FieldConvertible {
    public init?(fieldValue: FieldValue) {
        guard let seconds = Int(fieldValue: fieldValue) else { return nil }
        self.init(timeIntervalSince1970: Double(seconds))
    }
    public var fieldValue: FieldValue { wholeSeconds.fieldValue }
}

extension When: FieldConvertible {
    public init?(fieldValue: FieldValue) {
        guard let text = String(fieldValue: fieldValue) else { return nil }
        self.init(iso: text)
    }
    public var fieldValue: FieldValue { .text(description) }
}

extension Optional: FieldConvertible where Wrapped: FieldConvertible {
    public init?(fieldValue: FieldValue) {
        if case .null = fieldValue {
            self = .none
        } else if let value = Wrapped(fieldValue: fieldValue) {
            self = .some(value)
        } else {
            return nil
        }
    }
    public var fieldValue: FieldValue { self?.fieldValue ?? .null }
}

/// An element of a field that is a list. Such a field is stored with one element to a line.
public protocol LineConvertible: Sendable {
    init?(line: String)
    var line: String { get }
}

/// A line break inside a tag becomes a space.
extension String: LineConvertible {
    public init(line: String) { self = line }
    public var line: String { split(whereSeparator: \.isNewline).joined(separator: " ") }
}

extension When: LineConvertible {
    public init?(line: String) { self.init(iso: line) }
    public var line: String { description.line }
}

extension Array: FieldConvertible where Element: LineConvertible {
    public init?(fieldValue: FieldValue) {
        guard let text = String(fieldValue: fieldValue) else { return nil }
        self = text.unicodeScalars.split(separator: "\n").compactMap { Element(line: String($0)) }
    }
    public var fieldValue: FieldValue { .text(map(\.line).joined(separator: "\n")) }
}

extension FieldConvertible where Self: RawRepresentable, RawValue: FieldConvertible {
    public init?(fieldValue: FieldValue) {
        guard let raw = RawValue(fieldValue: fieldValue) else { return nil }
        self.init(rawValue: raw)
    }
    public var fieldValue: FieldValue { rawValue.fieldValue }
}
