import FoundationEssentials
import PosternModel

/// The one mapping between a to-do's fields and iCalendar's properties, for files and for CalDAV.
extension CalendarTodo {
    /// The fields that have a standard property. Each is read by `content()` and written by `apply`.
    public static let fields: Set<FieldName> = [
        .title, .notes, .completed, .completedAt, .created, .start, .due, .priority, .tags, .parent, .recurrence, .link,
    ]

    /// What the to-do says. One that was cancelled counts as done.
    ///
    /// - Throws: `LineError` for a start or due date that cannot be read.
    public func content() throws -> TodoContent {
        var content = TodoContent()
        content.title = todo["SUMMARY"]?.text ?? ""
        content.notes = todo["DESCRIPTION"]?.text ?? ""
        let status = todo["STATUS"]?.value.trimmed.uppercased()
        content.isCompleted = status.map(["COMPLETED", "CANCELLED"].contains) ?? (todo["COMPLETED"] != nil)
        content.completedAt = content.isCompleted ? stamp("COMPLETED") : nil
        content.created = stamp("CREATED")
        content.start = try when("DTSTART")
        content.due = try when("DUE") ?? content.start.flatMap(endOfDuration)
        content.priority = todo["PRIORITY"].flatMap { Int($0.value.trimmed) }.flatMap {
            TodoContent.priorities ~= $0 ? $0 : nil
        }
        content.tags = todo.all("CATEGORIES").flatMap(\.texts).map(\.trimmed).filter { !$0.isEmpty }
        content.parent = todo.all("RELATED-TO").first { $0.namesParent && !$0.value.isEmpty }?.text
        content.recurrence = todo["RRULE"].map(\.value.trimmed).flatMap { $0.isEmpty ? nil : $0 }
        content.link = todo["URL"].flatMap { $0.value.isEmpty ? nil : $0.text }
        return content
    }

    /// Rewrites the lines of these fields and the change stamps, and no others.
    public mutating func apply(_ fields: Set<FieldName>, of content: TodoContent, at now: Date) {
        let fields = fields.intersection(Self.fields)
        for field in TodoContent.fields where fields.contains(field.name) { write(field.name, of: content) }
        if !fields.isDisjoint(with: [.start, .due]) { writeDates(fields, of: content) }
        for name in ["DTSTAMP", "LAST-MODIFIED"] { todo.set(name, to: When.moment(now).calendarValue) }
        if !fields.isEmpty, let sequence = todo["SEQUENCE"].flatMap({ Int32($0.value) }) {
            todo.set("SEQUENCE", to: String(Int(sequence) + 1))
        }
    }

    private mutating func write(_ field: FieldName, of content: TodoContent) {
        switch field {
        case .title: todo.set("SUMMARY", toText: content.title)
        case .notes: todo.set("DESCRIPTION", toText: content.notes)
        case .completed:
            todo.set("STATUS", to: content.isCompleted ? "COMPLETED" : "NEEDS-ACTION")
            todo.set("PERCENT-COMPLETE", to: content.isCompleted ? "100" : nil)
            write(.completedAt, of: content)
        case .completedAt:
            todo.set(
                "COMPLETED", to: content.isCompleted ? content.completedAt.map { When.moment($0).calendarValue } : nil)
        case .created: todo.set("CREATED", to: content.created.map { When.moment($0).calendarValue })
        case .priority: todo.set("PRIORITY", to: content.priority.map(String.init))
        case .tags:
            let tags = content.tags.map(ContentLine.escaping)
            todo.set("CATEGORIES", to: tags.isEmpty ? nil : tags.joined(separator: ","))
        case .parent: todo.set("RELATED-TO", to: content.parent.map(ContentLine.escaping), where: \.namesParent)
        case .recurrence: todo.set("RRULE", to: content.recurrence)
        case .link: todo.set("URL", to: content.link?.percentEncoded { $0 < " " || $0 == "\\" })
        default: break
        }
    }
}

extension ContentLine {
    fileprivate var namesParent: Bool { (self["RELTYPE"] ?? "PARENT").uppercased() == "PARENT" }
}
