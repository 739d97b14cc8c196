import FoundationEssentials
import PosternCalendar
import PosternJSON
import PosternModel
import PosternText

/// One element of a list of posts, comments, to-dos or users, from a file or from a server.
///
/// A key that is missing or null has no value, and neither has an empty string where no text is wanted.
/// Any other value that cannot be read is a `JSONError` that names the item and the key.
public struct JSONItem: Sendable {
    private let object: JSONValue
    private let position: TextPosition
    private let noun: String
    private let number: Int
    private let fields: Set<FieldName>?
    /// How to read a date such as 03/04/2027; nil to refuse it.
    var dateOrder: DateOrder?

    init(object: JSONValue, position: TextPosition, noun: String, number: Int, fields: Set<FieldName>? = nil) {
        (self.object, self.position, self.noun, self.number, self.fields) = (object, position, noun, number, fields)
    }

    /// Walks the array at the scanner, handing over an item at a time.
    ///
    /// - Parameter fields: The only fields to read; nil for all. Keys of other fields may hold anything.
    public static func forEach(
        in scanner: inout JSONScanner, noun: String, fields: Set<FieldName>? = nil, _ body: (JSONItem) throws -> Void
    ) throws {
        var number = 0
        try scanner.forEachElement { scanner in
            number += 1
            try body(read(from: &scanner, noun: noun, number: number, fields: fields))
        }
    }

    /// Reads the one item at the scanner.
    public static func read(
        from scanner: inout JSONScanner, noun: String, number: Int = 1, fields: Set<FieldName>? = nil
    ) throws -> JSONItem {
        let position = scanner.position
        let object = try scanner.readValue()
        let item = JSONItem(object: object, position: position, noun: noun, number: number, fields: fields)
        guard case .object = object else { throw item.error("expected an object, not \(quoting(object))") }
        return item
    }

    /// The item's id, for a list in which every item must have one.
    public func requiredID() throws -> String { try require("id", as: .id) }

    /// Whether the key has a value other than null.
    public func has(_ key: String) -> Bool { (object[key] ?? .null) != .null }

    /// Many programs write 0 for a number that is not set.
    func isZero(_ key: String) -> Bool { object[key]?.integer == 0 }

    func read<Value>(_ key: String, as conversion: JSONConversion<Value>) throws -> Value? {
        guard let value = object[key] else { return nil }
        if case .null = value { return nil }
        if let result = conversion.convert(value) { return result }
        if value == .string("") { return nil }
        throw error("\"\(key)\" should be \(conversion.expected), not \(Self.quoting(value))")
    }

    /// Reads a field from the key of its own name, or else from `alias`.
    func field<Value>(_ name: FieldName, or alias: String? = nil, as conversion: JSONConversion<Value>) throws -> Value?
    {
        guard fields?.contains(name) ?? true else { return nil }
        return try read(name.rawValue, as: conversion) ?? alias.flatMap { try read($0, as: conversion) }
    }

    /// Reads a date in any spelling that names its year, or as a count since 1970.
    func when(_ key: String) throws -> When? {
        guard case .string(let text) = object[key], !text.isEmpty else {
            return try read(
                key, as: JSONConversion(expected: "a date") { $0.text.flatMap(Double.init).flatMap(When.init(count:)) })
        }
        do {
            return try When(written: text, order: dateOrder)
        } catch {
            throw self.error("\"\(key)\" \(error.problemInFile)")
        }
    }

    func when(_ name: FieldName) throws -> When? {
        fields?.contains(name) ?? true ? try when(name.rawValue) : nil
    }

    /// A time that names no offset is taken as UTC.
    func date(_ name: FieldName) throws -> Date? { try when(name)?.date(in: .utc) }

    func require<Value>(_ key: String, as conversion: JSONConversion<Value>) throws -> Value {
        guard let value = try read(key, as: conversion) else { throw error("\"\(key)\" is missing") }
        return value
    }

    func error(_ problem: String) -> JSONError {
        JSONError(at: position, .content("\(noun) \(number): \(problem)"))
    }

    private static func quoting(_ value: JSONValue) -> String { value.serialized().excerpt(limit: 40) }
}
