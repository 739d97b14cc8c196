import FoundationEssentials
import PosternCalendar
import PosternModel
import PosternPresentation

/// One field of an item as a person reads and types it.
struct FieldWording: Sendable {
    struct Mistake: Error, CustomStringConvertible {
        let description: String
    }

    let name: FieldName
    let dates: DateWording

    var label: String {
        switch name {
        case .body: "Text"
        case .recurrence: "Repeats"
        case .completed: "Done"
        case .completedAt: "Done at"
        case .parent: "Part of"
        default: name.rawValue.prefix(1).uppercased() + name.rawValue.dropFirst()
        }
    }

    /// False for a field whose values are few, or are not words.
    var canBeTyped: Bool {
        [.title, .body, .notes, .tags, .categories, .date, .start, .due, .priority, .list, .recurrence, .link].contains(
            name)
    }

    var rule: FieldRule { .reading { _ = try value(of: $0) } }

    func text(of value: FieldValue) -> String {
        switch name {
        case .tags, .categories: [String](fieldValue: value)?.joined(separator: ", ") ?? ""
        case .date, .created, .completedAt: Date(fieldValue: value).map(dates.full) ?? ""
        case .start, .due: When(fieldValue: value).map(dates.full) ?? ""
        case .recurrence: String(fieldValue: value).map(Repetition.words) ?? ""
        case .completed, .unread, .starred: Bool(fieldValue: value) == true ? "yes" : "no"
        default: String(fieldValue: value) ?? Int(fieldValue: value).map(String.init) ?? ""
        }
    }

    func value(of text: String) throws -> FieldValue {
        switch name {
        case .body, .notes: return .text(text)
        case .title: return .text(text.trimmed)
        case .tags, .categories:
            return text.split(separator: ",").map { String($0.trimmed.drop { $0 == "#" }) }.filter { !$0.isEmpty }
                .fieldValue
        case .date: return try dates.when(text).map { $0.date(in: dates.zone) }.fieldValue
        case .start, .due: return try dates.when(text).fieldValue
        case _ where text.trimmed.isEmpty: return .null
        case .recurrence: return .text(try Repetition.rule(from: text))
        case .priority:
            guard let number = Int(text.trimmed), TodoContent.priorities.contains(number) else {
                throw Mistake(description: "Priority is a number from 1 to 9.")
            }
            return number.fieldValue
        default: return .text(text.trimmed)
        }
    }
}
