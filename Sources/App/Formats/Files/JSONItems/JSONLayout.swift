import FoundationEssentials
import PosternCalendar
import PosternJSON
import PosternModel

/// The keys of one kind of item in the order in which they are written, and where each gets its value.
struct JSONLayout<Content: ItemContent>: Sendable {
    private enum Source {
        case field(ItemField<Content>)
        case zone(ItemField<Content>)
        case extra
    }

    private let members: [(key: String, source: Source)]

    /// - Parameters:
    ///   - leadingKeys: The keys that come first. The table's other fields follow them, in its order.
    ///   - extraKeys: Those of the leading keys whose values the caller gives, since the content does not have them.
    init(leadingKeys: [String], extraKeys: Set<String>) {
        var sources: [String: Source] = [:]
        for field in Content.fields {
            sources[field.key] = .field(field)
            if let zoneKey = field.zoneKey { sources[zoneKey] = .zone(field) }
        }
        for key in extraKeys { sources[key] = .extra }
        let otherKeys = Content.fields.flatMap(\.writtenKeys).filter { !leadingKeys.contains($0) }
        members = (leadingKeys + otherKeys).map { ($0, sources[$0] ?? .extra) }
    }

    /// - Parameter extras: An object with the value of each of the extra keys.
    func object(for item: Item<Content>, account: String, extras: JSONValue) -> JSONValue {
        var result = [
            JSONValue.Member("id", JSONValue(item.id.rawValue)), JSONValue.Member("account", .string(account)),
        ]
        for (key, source) in members {
            let value =
                switch source {
                case .field(let field): Self.json(field.value(item.content), as: field.type)
                case .zone(let field): Self.zone(of: field.value(item.content))
                case .extra: extras[key] ?? .null
                }
            result.append(JSONValue.Member(key, value))
        }
        result.append(JSONValue.Member("uuid", .string(item.uuid)))
        result.append(JSONValue.Member("modified", .string(item.modified.iso)))
        return .object(result)
    }

    private static func json(_ value: FieldValue, as type: FieldType) -> JSONValue {
        switch type {
        case .line, .text, .choice, .recurrence, .reference: JSONValue(String(fieldValue: value))
        case .reminders: .array([Reminder](fieldValue: value)?.map { .string($0.written) } ?? [])
        case .words, .dates: .array([String](fieldValue: value)?.map(JSONValue.string) ?? [])
        case .enclosures:
            .array(Enclosures(fieldValue: value)?.map { ["url": .string($0.url), "type": JSONValue($0.type)] } ?? [])
        case .flag: Bool(fieldValue: value).map(JSONValue.bool) ?? .null
        case .number: JSONValue(Int(fieldValue: value))
        case .moment: JSONValue(Date(fieldValue: value)?.iso)
        case .when:
            if case .moment(let date, _?) = When(fieldValue: value) {
                .string(date.iso)
            } else {
                JSONValue(String(fieldValue: value))
            }
        }
    }

    private static func zone(of value: FieldValue) -> JSONValue {
        guard case .moment(_, let zone) = When(fieldValue: value) else { return .null }
        return JSONValue(zone)
    }
}
