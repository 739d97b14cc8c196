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
        var line = Line(words: TypedWord.split(text))
        takeMarks(from: &line)
        let rule = line.takeLast { $0.skip("every") ? Repetition.read(from: &$0) : nil }?.value
        todo.recurrence = rule?.description
        takeDate(from: &line, rule: rule, reader: DateReader(now: now, zone: zone))
        todo.title = line.rest
        if todo.title.isEmpty, !line.words.isEmpty {
            problem = problem ?? "The to-do needs a title. Words in \"quotes\" are taken as they are."
        }
    }

    private mutating func takeMarks(from line: inout Line) {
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

    private mutating func takeDate(from line: inout Line, rule: RecurrenceRule?, reader: DateReader) {
        if let stamp = line.takeLast({ $0.take { $0.contains("t") ? When(iso: $0.uppercased()) : nil } }) {
            todo.due = reader.anchored(stamp.value)
            return
        }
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

/// The words of a line, and which of them have been understood.
private struct Line {
    /// These are words in their own right, as in `sun cream`, so they are days only where the title has ended.
    private static let lookalikes: Set<String> = ["sun", "sat", "wed", "mon"]

    let words: [TypedWord]
    /// Each word in lower case; empty for one that is literal or taken, so that no phrase runs across it.
    private var keys: [String]
    private var taken: Set<Int> = []

    init(words: [TypedWord]) {
        self.words = words
        keys = words.map {
            $0.isLiteral ? "" : ($0.text.hasSuffix(",") ? $0.text.dropLast() : $0.text[...]).lowercased()
        }
    }

    var rest: String {
        words.indices.filter { !taken.contains($0) }.map { words[$0].text }.joined(separator: " ").trimmed
    }

    mutating func take(_ range: Range<Int>) {
        for index in range {
            taken.insert(index)
            keys[index] = ""
        }
    }

    /// Takes the last run of words of which `read` makes something wanted.
    mutating func takeLast<Value>(
        _ read: (inout WordCursor) -> Value?, where isWanted: (Value) -> Bool = { _ in true }
    ) -> (value: Value, text: String)? {
        var found: (value: Value, range: Range<Int>)?
        var start = 0
        while start < keys.count {
            var cursor = WordCursor(words: keys[start...])
            guard !keys[start].isEmpty, let value = read(&cursor) else {
                start += 1
                continue
            }
            let end = cursor.position
            let isInTitle =
                Self.lookalikes.contains(keys[start]) && end == start + 1 && end < keys.count && !taken.contains(end)
            if !isInTitle, isWanted(value) { found = (value, start..<end) }
            start = end
        }
        guard let found else { return nil }
        take(found.range)
        return (found.value, words[found.range].map(\.text).joined(separator: " "))
    }
}
