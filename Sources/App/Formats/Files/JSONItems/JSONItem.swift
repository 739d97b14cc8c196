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
    private static let priorityNames: [String: Int] = [
        "high": 1, "h": 1, "medium": 5, "normal": 5, "m": 5, "low": 9, "l": 9,
    ]

    let object: JSONValue
    private let position: TextPosition
    private let noun: String
    private let number: Int
    /// The only fields to read; nil for all.
    private let fields: Set<FieldName>?
    /// How to read a date such as 03/04/2027; nil to refuse it.
    var dateOrder: DateOrder?

    init(object: JSONValue, position: TextPosition, noun: String, number: Int, fields: Set<FieldName>? = nil) {
        self.object = object
        self.position = position
        self.noun = noun
        self.number = number
        self.fields = fields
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

    var keys: [String] { if case .object(let members) = object { members.map(\.key) } else { [] } }

    /// Whether the key has a value other than null.
    public func has(_ key: String) -> Bool { (object[key] ?? .null) != .null }

    /// Reads every field of a kind's table from the keys that it declares. One that is missing keeps its default.
    func content<Content: ItemContent>(except skipped: FieldName? = nil) throws -> Content {
        var content = Content()
        for field in Content.fields where field.name != skipped && fields?.contains(field.name) != false {
            do {
                if let value = try value(of: field) { _ = field.assign(&content, value) }
            } catch  where !isFromBackup && !FieldName.ofFormat1.contains(field.name) {
                // Another program's key of that name means something else.
                continue
            }
        }
        return content
    }

    func read<Value>(_ key: String, as conversion: JSONConversion<Value>) throws -> Value? {
        guard let value = object[key] else { return nil }
        if case .null = value { return nil }
        if let result = conversion.convert(value) { return result }
        if value == .string("") { return nil }
        throw error("\"\(key)\" should be \(conversion.expected()), not \(Self.quoting(value))")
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

    func require<Value>(_ key: String, as conversion: JSONConversion<Value>) throws -> Value {
        guard let value = try read(key, as: conversion) else { throw error("\"\(key)\" is missing") }
        return value
    }

    func requiredDate(_ key: String) throws -> Date {
        guard let when = try when(key) else { throw error("\"\(key)\" is missing") }
        return when.date(in: .utc)
    }

    func error(_ problem: String) -> JSONError {
        JSONError(at: position, .content("\(noun) \(number): \(problem)"))
    }

    private func value<Content>(of field: ItemField<Content>) throws -> FieldValue? {
        let name = field.name.rawValue
        if let value = try value(of: field, at: name) { return value }
        if field.key != name, let value = try value(of: field, at: field.key) { return value }
        for alias in field.aliases {
            if let value = try value(of: field, at: alias) { return value }
        }
        return nil
    }

    private func value<Content>(of field: ItemField<Content>, at key: String) throws -> FieldValue? {
        guard let written = object[key] else { return nil }
        switch field.type {
        case .line, .text: return try read(key, as: field.name == .author ? .person : .text)?.fieldValue
        case .words: return try read(key, as: .words)?.fieldValue
        case .enclosures: return try read(key, as: .enclosures)?.fieldValue
        case .reminders: return try read(key, as: .reminders)?.fieldValue
        case .dates: return try read(key, as: .dates)?.fieldValue
        case .flag: return try read(key, as: .boolean)?.fieldValue
        case .choice(let choices): return try read(key, as: .oneOf(choices))?.fieldValue
        case .recurrence: return try read(key, as: .recurrence)?.fieldValue
        case .reference: return try read(key, as: .id)?.fieldValue
        case .moment: return try when(key)?.date(in: .utc).fieldValue
        case .when:
            let when = try when(key)
            guard case .moment(let date, nil) = when, let zoneKey = field.zoneKey else { return when?.fieldValue }
            return When.moment(date, zone: try read(zoneKey, as: .id)).fieldValue
        case .number(let range):
            // Many programs write 0 for a number that is not set.
            if written.integer == 0, !range.contains(0) { return nil }
            let names = field.name == .priority ? Self.priorityNames : [:]
            return try read(key, as: .number(in: range, names: names))?.fieldValue
        }
    }

    private static func quoting(_ value: JSONValue) -> String { value.serialized().excerpt(limit: 40) }
}
