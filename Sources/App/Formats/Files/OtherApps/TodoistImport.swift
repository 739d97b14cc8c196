import FoundationEssentials
import PosternCalendar
import PosternModel
import PosternText

/// Reads a project that Todoist has exported as CSV. The file's name is the project's.
struct TodoistImport {
    /// p4 is what a task has when nobody has given it a priority.
    private static let priorities: [Int: Int] = [1: 1, 2: 5, 3: 9]
    private static let usedColumns: Set<String> = [
        "type", "content", "description", "priority", "indent", "date", "datelang", "timezone", "deadline",
        "deadlinelang", "durationunit", "iscollapsed",
    ]

    private let file: TextFile
    private let header: CSVHeader
    private let options: ImportOptions
    private var omissions: Omissions = Omissions(from: "Todoist")
    private var identities: StableIdentities = StableIdentities(prefix: "todoist")
    private var section: String?
    /// The tasks that the next one could be beneath, outermost first.
    private var ancestors: [(indent: Int, uuid: String)] = []

    /// Fails for any other table.
    init?(file: TextFile, header: CSVHeader, options: ImportOptions) {
        guard header.hasNames("type", "content", "priority", "indent") else { return nil }
        self.file = file
        self.header = header
        self.options = options
    }

    /// - Returns: What the person should know.
    mutating func read(_ each: (PortableRecord) throws -> Void) throws -> [String] {
        // A task's comments are in the rows below it.
        var held: PortableItem<TodoContent>?
        try NamedRow.forEach(in: file, below: header) { row in
            let type = row["type"]?.lowercased() ?? "task"
            if type == "note", held != nil {
                if let text = row["content"] { held?.content.addNote(text) }
                return
            }
            if let held { try each(.todo(held)) }
            held = nil
            switch type {
            case "task": held = try task(from: row)
            case "section":
                section = row["content"]
                ancestors = []
            case "note": omissions.add("comments on the project or a section")
            case "meta": break
            default: omissions.add("rows of the type \(type)")
            }
        }
        if let held { try each(.todo(held)) }
        return omissions.notes
    }

    /// Without the extension, and the number that a backup puts in brackets.
    private var project: String? {
        guard let name = file.path.split(separator: "/").last, name.lowercased().hasSuffix(".csv") else { return nil }
        let stem = name.dropLast(4)
        let bare = stem.hasSuffix("]") ? stem.lastIndex(of: "[").map { stem[..<$0] } ?? stem : stem
        return bare.trimmed.isEmpty ? nil : bare.trimmed
    }

    private mutating func task(from row: NamedRow) throws -> PortableItem<TodoContent> {
        var todo = TodoContent()
        let words = (row["content"] ?? "").split(separator: " ")
        let isLabel = { (word: Substring) in word.hasPrefix("@") && word.count > 1 }
        todo.title = words.filter { !isLabel($0) || words.allSatisfy(isLabel) }.joined(separator: " ")
        for label in words.filter(isLabel) { todo.addTag(String(label.dropFirst())) }
        todo.addTag(section ?? "")
        todo.list = project
        todo.notes = row["description"] ?? ""
        todo.priority = try row.number("priority").flatMap { Self.priorities[$0] }
        todo.order = row.line
        readDates(of: row, into: &todo)
        for name in row.headings(except: Self.usedColumns) { omissions.add(name) }

        let indent = try row.number("indent") ?? 1
        while let last = ancestors.last, last.indent >= indent { ancestors.removeLast() }
        todo.parent = ancestors.last?.uuid
        let uuid = identities.uuid(for: project, section, todo.parent, todo.title)
        ancestors.append((indent, uuid))
        return PortableItem(uuid: uuid, content: todo)
    }

    /// Beside a deadline, the date is when the work is to start.
    private mutating func readDates(of row: NamedRow, into todo: inout TodoContent) {
        let zone = row["timezone"].flatMap(Zone.init(named:)) ?? options.zone
        if let text = row["date"] {
            if let planned = schedule(text, language: row["datelang"], zone: zone) {
                todo.due = planned.due
                todo.recurrence = planned.recurrence
            } else {
                todo.addNote("Date: \(text)")
                omissions.add("dates that were not understood, which are in the notes")
            }
        }
        guard let text = row["deadline"] else { return }
        var dated = todo
        dated.start = todo.due
        dated.due = schedule(text, language: row["deadlinelang"], zone: zone)?.due
        if dated.due != nil, todo.recurrence == nil, !dated.isDueBeforeStart {
            todo = dated
        } else {
            todo.addNote("Deadline: \(text)")
            omissions.add("deadlines that cannot be the due date, which are in the notes")
        }
    }

    /// The cell holds what the person typed, in their own language.
    private func schedule(_ text: String, language: String?, zone: Zone) -> TodoContent? {
        let today = zone.wallTime(at: options.now).day
        let reader = DateReader(now: options.now, zone: zone)
        let isEnglish = (language ?? "en").lowercased().hasPrefix("en")
        var todo = TodoContent()
        let written = isEnglish ? try? When(written: text, order: options.dateOrder) : When(iso: text)
        todo.due = written.map(reader.anchored)
        if todo.due != nil { return todo }
        guard isEnglish else { return nil }

        // A day of the last months that names no year is overdue, and not nearly a year away.
        let thisYear = try? When(written: "\(text) \(today.year)", order: nil)
        if let day = thisYear?.day(in: zone), today.adding(days: -120)...today ~= day {
            todo.due = thisYear
            return todo
        }
        var words = text.lowercased().split(separator: " ")
        let spellings: [Substring: Substring] = ["ev": "every", "ev!": "every!", "after": "every!"]
        if let first = words.first, let usual = spellings[first] { words[0] = usual }
        let line = QuickAdd("task " + words.joined(separator: " "), now: options.now, zone: zone)
        return line.todo.title == "task" && line.todo.due != nil ? line.todo : nil
    }
}
