import FoundationEssentials
import PosternCalendar
import PosternModel
import PosternPresentation

/// One field of an item as a person reads and types it. All of it follows from the field's declaration.
public struct FieldWording: Sendable {
    struct OutOfRange: Error, CustomStringConvertible {
        let label: String
        let range: ClosedRange<Int>

        var description: String { "\(label) is a number from \(range.lowerBound) to \(range.upperBound)." }
    }

    public let label: String
    private let type: FieldType
    private let isOptional: Bool
    private let dates: DateWording

    /// Nil if that kind of item has no such field.
    public init?<Content: ItemContent>(_ name: FieldName, of content: Content.Type, dates: DateWording) {
        guard let field = Content.field(name) else { return nil }
        var blank = Content()
        label = field.label
        type = field.type
        isOptional = field.assign(&blank, .null)
        self.dates = dates
    }

    /// The text of each field that `keys` names.
    public static func texts<Content: ItemContent>(of content: Content, keys: [String], dates: DateWording) -> [String:
        String]
    {
        var texts: [String: String] = [:]
        for field in Content.fields where keys.contains(field.name.rawValue) {
            texts[field.name.rawValue] = FieldWording(field.name, of: Content.self, dates: dates)?.text(
                of: field.value(content))
        }
        return texts
    }

    /// The content with each field that `texts` names set to what its text means.
    public static func applying<Content: ItemContent>(
        _ texts: [String: String], to content: Content, dates: DateWording
    )
        throws -> Content
    {
        var record: ItemRecord = [:]
        for (key, text) in texts {
            guard let name = FieldName(rawValue: key) else { continue }
            record[name] = try FieldWording(name, of: Content.self, dates: dates)?.value(of: text)
        }
        return content.applying(record)
    }

    /// The control that edits it.
    public var kind: FieldKind {
        switch type {
        case .text: .multiline
        case .choice(let options): .choice(options)
        case .flag: .choice(["no", "yes"])
        case .line, .words, .moment, .when, .number, .recurrence, .reference, .enclosures, .reminders, .dates: .text
        }
    }

    /// False for a field whose values are few, or are not words.
    public var canBeTyped: Bool {
        switch type {
        case .line, .text, .words, .moment, .when, .number, .recurrence, .reminders: true
        case .flag, .choice, .reference, .enclosures, .dates: false
        }
    }

    /// Checks text by reading it.
    public var rule: FieldRule { .reading { _ = try value(of: $0) } }

    public func text(of value: FieldValue) -> String {
        switch type {
        case .words: [String](fieldValue: value)?.joined(separator: ", ") ?? ""
        case .enclosures: Enclosures(fieldValue: value)?.map(\.url).joined(separator: " ") ?? ""
        case .reminders: [Reminder](fieldValue: value).map(dates.words) ?? ""
        case .dates: [When](fieldValue: value)?.map(dates.full).joined(separator: ", ") ?? ""
        case .moment: Date(fieldValue: value).map(dates.full) ?? ""
        case .when: When(fieldValue: value).map(dates.full) ?? ""
        case .recurrence: String(fieldValue: value).map(Repetition.editableText) ?? ""
        case .flag: Bool(fieldValue: value) == true ? "yes" : "no"
        case .number: Int(fieldValue: value).map(String.init) ?? ""
        case .line, .text, .choice, .reference: String(fieldValue: value) ?? ""
        }
    }

    public func value(of text: String) throws -> FieldValue {
        let trimmed = text.trimmed
        if trimmed.isEmpty, isOptional { return .null }
        switch type {
        case .text: return .text(text)
        case .line, .choice, .reference, .enclosures: return .text(trimmed)
        case .flag: return (trimmed == "yes").fieldValue
        case .words:
            return text.split(separator: ",").map { String($0.trimmed.drop { $0 == "#" }) }.filter { !$0.isEmpty }
                .fieldValue
        case .moment: return try dates.when(text).map { $0.date(in: dates.zone) }.fieldValue
        case .when: return try dates.when(text).fieldValue
        case .reminders: return try dates.reminders(text).fieldValue
        case .dates: return try text.split(separator: ",").compactMap { try dates.when(String($0)) }.fieldValue
        case .recurrence: return .text(try Repetition.rule(from: text, today: dates.today))
        case .number(let range):
            guard let number = Int(trimmed), range.contains(number) else {
                throw OutOfRange(label: label, range: range)
            }
            return number.fieldValue
        }
    }
}

extension FieldRule {
    /// The text must be one that `read` accepts.
    public static func reading(_ read: @escaping @Sendable (String) throws -> Void) -> FieldRule {
        .check { text in
            do {
                try read(text)
                return nil
            } catch {
                return String(describing: error)
            }
        }
    }
}
