import FoundationEssentials
import PosternModel

/// A to-do typed as one line, such as `Pay rent tomorrow 9am !1 #home @Flat every month`.
///
/// `!` gives the priority, `#` a tag and `@` the list. Of several dates the last counts, and the others stay in the
/// title, as does whatever is in double quotes.
public struct QuickAdd: Sendable {
    /// A rule, and the `morning` of `every monday morning`.
    private typealias Schedule = (rule: RecurrenceRule, part: PartOfDay?)

    public private(set) var todo: TodoContent = TodoContent()
    /// Why the line should not be saved as it stands.
    public private(set) var problem: String?

    public init(_ text: String, now: Date, zone: Zone) {
        var line = TypedLine(words: TypedWord.split(text))
        takeMarks(from: &line)
        let schedule = takeRule(from: &line, today: zone.wallTime(at: now).day)
        todo.recurrence = schedule?.rule.description
        takeDate(from: &line, schedule: schedule, reader: DateReader(now: now, zone: zone))
        problem = problem ?? todo.earlyEnd?.description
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

    private mutating func takeRule(from line: inout TypedLine, today: Day) -> Schedule? {
        let untouched = line
        let phrase = RulePhrase(today: today)
        guard let found = line.takeLast({ Self.schedule(from: &$0, phrase: phrase) }) else { return nil }
        let rule = found.value.rule
        guard Repetition.canFall(rule) else {
            line = untouched
            problem = RepetitionError(text: found.text, neverFalls: true).description
            return nil
        }
        let limited = line.takeLast { phrase.readEnd(from: &$0, of: rule) }
        return (limited?.value ?? rule, found.value.part)
    }

    private static func schedule(from words: inout WordCursor, phrase: RulePhrase) -> Schedule? {
        var ahead = words
        let first = ahead.take { $0 } ?? ""
        let beginsWithEvery = ["every", "every!"].contains(first)
        if beginsWithEvery, let part = ahead.take(PartOfDay.init(rawValue:)) {
            words = ahead
            var daily = RecurrenceRule(.daily)
            daily.countsFromCompletion = first == "every!"
            return (daily, part)
        }
        guard let rule = phrase.read(from: &words) else { return nil }
        if beginsWithEvery { return (rule, words.take(PartOfDay.init(rawValue:))) }
        return RulePhrase.isAdverb(first) || (rule.countsFromCompletion && first != "after") ? (rule, nil) : nil
    }

    private mutating func takeDate(from line: inout TypedLine, schedule: Schedule?, reader: DateReader) {
        if let stamp = line.takeLast({ $0.take { $0.contains("t") ? When(iso: $0.uppercased()) : nil } }) {
            todo.due = reader.anchored(stamp.value)
            return
        }
        guard problem == nil else { return }
        let untouched = line
        let part = schedule?.part
        let last = line.takeLast { DatePhrase.read(from: &$0, in: part) }
        guard last != nil || schedule != nil else { return }
        var phrase = last?.value ?? DatePhrase()
        var texts = [last?.text]
        // The day and the time may stand apart.
        let lacksDay = phrase.day == nil
        if phrase.delay == nil, lacksDay || phrase.time == nil,
            let other = line.takeLast(
                { [known = phrase.part ?? part] in DatePhrase.read(from: &$0, in: known) },
                where: { $0.delay == nil && (lacksDay ? $0.time == nil : $0.day == nil) })
        {
            phrase.day = phrase.day ?? other.value.day
            phrase.time = phrase.time ?? other.value.time
            if let said = other.value.part, var clock = last.map({ WordCursor($0.text) }) {
                phrase.time = DatePhrase.read(from: &clock, in: said)?.time
            }
            phrase.part = phrase.part ?? other.value.part
            phrase.offset = phrase.offset ?? other.value.offset
            texts.insert(other.text, at: 0)
        }
        phrase.part = phrase.part ?? part
        do {
            todo.due = try reader.when(phrase, repeating: schedule?.rule)
        } catch {
            line = untouched
            problem = DateError(text: texts.compactMap { $0 }.joined(separator: " "), cause: error).description
        }
    }
}
