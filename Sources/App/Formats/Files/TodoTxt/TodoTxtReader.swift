import FoundationEssentials
import PosternCalendar
import PosternModel

/// Reads a to-do from one line of todo.txt.
enum TodoTxtReader {
    /// Nil for an empty line. A project or context in the middle of a sentence also stays in the title.
    ///
    /// - Throws: `DateError` for a due date that cannot be read.
    static func item(from line: String, options: ImportOptions) throws -> PortableItem<TodoContent>? {
        var rest = TodoTxtSyntax.words(of: line)[...]
        if rest.isEmpty { return nil }
        var item = PortableItem(content: head(from: &rest))
        var title: [(word: Substring, isMark: Bool)] = []
        var time: Int?
        var tags: Set<String> = []
        for word in rest {
            switch TodoTxtSyntax.Mark(word) {
            case .project(let name) where item.content.list == nil:
                item.content.list = name
            case .project(let name), .context(let name):
                if tags.insert(name).inserted { item.content.tags.append(name) }
            case .pair(.time, let value) where WallTime.seconds(written: value) != nil && time == nil:
                time = WallTime.seconds(written: value)
                continue
            case .pair(let key, let value):
                if try !take(key, value, into: &item, order: options.dateOrder) { title.append((word, false)) }
                continue
            case nil:
                let isEscaped =
                    word.unicodeScalars.first == "\\" && TodoTxtSyntax.needsEscape(word, isFirst: title.isEmpty)
                title.append((isEscaped ? Substring(word.unicodeScalars.dropFirst()) : word, false))
                continue
            }
            title.append((word, true))
        }
        while title.last?.isMark == true { title.removeLast() }
        var words = title.drop(while: \.isMark).map(\.word)
        if let time, case .day(let day) = item.content.due {
            item.content.due = DateReader(now: options.now, zone: options.zone).anchored(
                .floating(WallTime(day: day, seconds: time)))
        } else if let time {
            words.append("time:\(WallTime(day: Day(number: 0), seconds: time).clock)")
        }
        item.content.title = words.joined(separator: " ")
        return item
    }

    /// Programs put the priority of a done to-do before, between or after its dates.
    private static func head(from words: inout ArraySlice<Substring>) -> TodoContent {
        var todo = TodoContent()
        todo.isCompleted = words.first == "x"
        if todo.isCompleted { words.removeFirst() }
        var dates: [Date] = []
        while let word = words.first {
            if todo.priority == nil, let priority = TodoTxtSyntax.priority(inBrackets: word) {
                todo.priority = priority
            } else if dates.count < (todo.isCompleted ? 2 : 1), let day = Day(iso: word) {
                dates.append(WallTime(day: day, seconds: TodoTxtSyntax.noon).date())
            } else {
                break
            }
            words.removeFirst()
        }
        todo.completedAt = todo.isCompleted ? dates.first : nil
        todo.created = dates.dropFirst(todo.isCompleted ? 1 : 0).first
        return todo
    }

    /// - Returns: Whether the value is one that the key takes.
    private static func take(
        _ key: TodoTxtSyntax.Key, _ value: String, into item: inout PortableItem<TodoContent>, order: DateOrder?
    ) throws -> Bool {
        func set<Value>(_ path: WritableKeyPath<PortableItem<TodoContent>, Value?>, _ value: Value?) -> Bool {
            guard value != nil, item[keyPath: path] == nil else { return false }
            item[keyPath: path] = value
            return true
        }
        switch key {
        case .due: return set(\.content.due, try When(written: value, order: order))
        case .start: return set(\.content.start, When(iso: value))
        case .rec: return set(\.content.recurrence, TodoTxtSyntax.rule(period: value))
        case .rrule: return set(\.content.recurrence, value)
        case .pri: return set(\.content.priority, TodoTxtSyntax.priority(letter: value))
        case .link: return set(\.content.link, value)
        case .parent: return set(\.content.parent, value)
        case .uuid: return set(\.uuid, value)
        case .time: return false
        case .note:
            item.content.notes += item.content.notes.isEmpty ? value : "\n" + value
            return true
        }
    }
}
