import FoundationEssentials
import PosternModel

/// A to-do typed as one line, such as `Pay rent tomorrow 9am !1 #home @Flat every month`.
///
/// `!` gives the priority, `#` a tag and `@` the list. Of several dates the last counts, and the others stay in the
/// title, as does whatever is in double quotes.
public struct QuickAdd: Sendable {
    public private(set) var todo: TodoContent = TodoContent()
    /// Why the line should not be saved as it stands.
    public private(set) var problem: String?

    public init(_ text: String, now: Date, zone: Zone) {
        var line = TypedLine(words: TypedWord.split(text))
        takeMarks(from: &line)
        let rule = takeRule(from: &line, today: zone.wallTime(at: now).day)
        todo.recurrence = rule?.description
        takeDate(from: &line, rule: rule, reader: DateReader(now: now, zone: zone))
        todo.title = line.rest
        if todo.title.isEmpty, !line.words.isEmpty {
            problem = problem ?? "The to-do needs a title. Words in \"quotes\" are taken as they are."
        }
    }

    private mutating func takeMarks(from line: inout TypedLine) {
        var seen: Set<String> = []
        for (index, word) in line.words.enumerated() where !word.isLiteral {
            let name = String(word.text.dropFirst())
            switch word.text.first {
            case "!" where Int(digits: name, count: 1...1).map(TodoContent.priorities.contains) == true:
                todo.priority = Int(name)
            case "#" where !name.allSatisfy(\.isNumber):
                if seen.insert(name).inserted { todo.tags.append(name) }
            case "@" where !name.isEmpty:
                todo.list = name
            default:
                continue
            }
            line.take(index..<index + 1)
        }
    }

    private mutating func takeRule(from line: inout TypedLine, today: Day) -> RecurrenceRule? {
        let untouched = line
        let found = line.takeLast { words -> RecurrenceRule? in
            var ahead = words
            let first = ahead.take { $0 } ?? ""
            guard let rule = RulePhrase(today: today).read(from: &words) else { return nil }
            let isAnnounced = ["every", "every!"].contains(first) || RulePhrase.isAdverb(first)
            return isAnnounced || (rule.countsFromCompletion && first != "after") ? rule : nil
        }
        guard let found else { return nil }
        guard Repetition.canFall(found.value) else {
            line = untouched
            problem = RepetitionError(text: found.text, neverFalls: true).description
            return nil
        }
        return found.value
    }

    private mutating func takeDate(from line: inout TypedLine, rule: RecurrenceRule?, reader: DateReader) {
        if let stamp = line.takeLast({ $0.take { $0.contains("t") ? When(iso: $0.uppercased()) : nil } }) {
            todo.due = reader.anchored(stamp.value)
            return
        }
        guard problem == nil else { return }
        let untouched = line
        let last = line.takeLast(DatePhrase.read(from:))
        guard last != nil || rule != nil else { return }
        var phrase = last?.value ?? DatePhrase()
        var texts = [last?.text]
        // The day and the time may stand apart.
        let lacksDay = phrase.day == nil
        if phrase.delay == nil, lacksDay || phrase.time == nil,
            let other = line.takeLast(
                DatePhrase.read(from:), where: { $0.delay == nil && (lacksDay ? $0.time == nil : $0.day == nil) })
        {
            phrase.day = phrase.day ?? other.value.day
            phrase.time = phrase.time ?? other.value.time
            phrase.offset = phrase.offset ?? other.value.offset
            texts.insert(other.text, at: 0)
        }
        do {
            todo.due = try reader.when(phrase, repeating: rule)
        } catch {
            line = untouched
            problem = DateError(text: texts.compactMap { $0 }.joined(separator: " "), cause: error).description
        }
    }
}
