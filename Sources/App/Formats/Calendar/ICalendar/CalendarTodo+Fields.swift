import FoundationEssentials
import PosternModel

/// The one mapping between a to-do's fields and iCalendar's properties, for files and for CalDAV.
extension CalendarTodo {
    /// The fields that iCalendar holds. Each is read by `content()` and written by `apply`.
    public static let fields: Set<FieldName> = [
        .title, .notes, .completed, .completedAt, .created, .start, .due, .priority, .tags, .parent, .recurrence, .link,
        .reminders, .acknowledged, .sortOrder, .postponedFrom, .excludedDates,
    ]

    /// Those of `fields` that only other programs write.
    public static let readOnlyFields: Set<FieldName> = [.acknowledged]

    private static let orderProperty: String = "X-APPLE-SORT-ORDER"

    /// What the to-do says. One that was cancelled counts as done.
    ///
    /// - Throws: `LineError` for a start or due date that cannot be read.
    public func content() throws -> TodoContent { onOpenDate(try literalContent()) }

    /// What format 1 stored for this object, with what it had no field for. An edit that is waiting stays.
    fileprivate func upgraded(_ stored: TodoContent) throws -> TodoContent {
        let literal = try literalContent()
        let current = onOpenDate(literal)
        let isOnSameDate = stored.differences(from: literal).isDisjoint(with: [.start, .due, .recurrence, .completed])
        var content = stored.taking([.reminders, .acknowledged, .sortOrder], from: literal)
        content.excludedDates = current.excludedDates
        return isOnSameDate ? content.taking(current.differences(from: literal), from: current) : content
    }

    /// What the to-do's own lines say, whatever the marks on single dates.
    private func literalContent() throws -> TodoContent {
        var content = TodoContent()
        content.title = todo["SUMMARY"]?.text ?? ""
        content.notes = todo["DESCRIPTION"]?.text ?? ""
        content.isCompleted = todo.isFinished
        content.completedAt = content.isCompleted ? todo["COMPLETED"]?.stamp : nil
        content.created = todo["CREATED"]?.stamp
        content.start = try when("DTSTART")
        content.due = try when("DUE") ?? content.start.flatMap(endOfDuration)
        content.priority = todo["PRIORITY"].flatMap { Int($0.value.trimmed) }.flatMap {
            TodoContent.priorities ~= $0 ? $0 : nil
        }
        content.tags = todo.all("CATEGORIES").flatMap(\.texts).map(\.trimmed).filter { !$0.isEmpty }
        content.parent = todo.all("RELATED-TO").first { $0.namesParent && !$0.value.isEmpty }?.text
        content.recurrence = rule
        content.postponedFrom = postponement(of: content)
        content.reminders = reminders
        content.acknowledged = acknowledged
        content.order = todo[Self.orderProperty].flatMap { Int($0.value.trimmed) }.flatMap {
            TodoContent.orders ~= $0 ? $0 : nil
        }
        content.link = todo["URL"].flatMap { $0.value.isEmpty ? nil : $0.text }
        return content
    }

    /// Rewrites the lines of these fields and the change stamps, and no others.
    public mutating func apply(_ fields: Set<FieldName>, of content: TodoContent, at now: Date) {
        var fields = fields.intersection(Self.fields)
        var content = content
        if hasMarkedDates, !fields.isDisjoint(with: Self.seriesFields), let literal = try? literalContent() {
            // The to-do's own lines are behind the date that it was shown on, and must now catch up.
            content = writeMarks(for: content, movedFrom: onOpenDate(literal), at: now)
            fields.formUnion(content.differences(from: literal).intersection(Self.seriesFields))
        }
        let alarms = fields.contains(.reminders) ? content.reminders : reminders
        for field in TodoContent.fields where fields.contains(field.name) { write(field.name, of: content) }
        if !fields.isDisjoint(with: [.start, .due]) { writeDates(fields, of: content) }
        if !fields.isDisjoint(with: [.start, .due, .postponedFrom]) { writePostponement(of: content) }
        // Gaining a start changes the meaning of an alarm that does not say what it counts from.
        if !fields.isDisjoint(with: [.start, .reminders]) { writeAlarms(alarms) }
        for name in ["DTSTAMP", "LAST-MODIFIED"] { todo.set(name, to: When.moment(now).calendarValue) }
        if !fields.isEmpty, let sequence = todo["SEQUENCE"].flatMap({ Int32($0.value) }) {
            todo.set("SEQUENCE", to: String(Int(sequence) + 1))
        }
    }

    private mutating func write(_ field: FieldName, of content: TodoContent) {
        switch field {
        case .title: todo.set("SUMMARY", toText: content.title)
        case .notes: todo.set("DESCRIPTION", toText: content.notes)
        case .completed: todo.markDone(content.isCompleted, at: content.completedAt)
        case .completedAt:
            todo.set(
                "COMPLETED", to: content.isCompleted ? content.completedAt.map { When.moment($0).calendarValue } : nil)
        case .created: todo.set("CREATED", to: content.created.map { When.moment($0).calendarValue })
        case .priority: todo.set("PRIORITY", to: content.priority.map(String.init))
        case .tags:
            let tags = content.tags.map(ContentLine.escaping)
            todo.set("CATEGORIES", to: tags.isEmpty ? nil : tags.joined(separator: ","))
        case .parent: todo.set("RELATED-TO", to: content.parent.map(ContentLine.escaping), where: \.namesParent)
        case .recurrence: writeRule(content.recurrence)
        case .excludedDates: writeExclusions(of: content)
        case .sortOrder: todo.set(Self.orderProperty, to: content.order.map(String.init))
        case .link: todo.set("URL", to: content.link?.percentEncoded { $0 < " " || $0 == "\\" })
        default: break
        }
    }
}

extension TodoContent {
    /// A to-do from a database or a backup of format 1, with the alarms, order and marked dates that only its text held.
    /// A text that cannot be read has nothing to give.
    public func upgraded(withCalendarText original: String) -> TodoContent {
        (try? CalendarTodo(parsing: original)?.upgraded(self)) ?? self
    }
}

extension Component {
    /// Whether it is done or cancelled. Some programs leave `COMPLETED` behind when they open a to-do again.
    var isFinished: Bool {
        switch self["STATUS"]?.value.trimmed.uppercased() {
        case "COMPLETED", "CANCELLED": true
        case "NEEDS-ACTION": false
        default: self["COMPLETED"] != nil || self["PERCENT-COMPLETE"]?.value.trimmed == "100"
        }
    }

    mutating func markDone(_ isDone: Bool, at date: Date?) {
        set("STATUS", to: isDone ? "COMPLETED" : "NEEDS-ACTION")
        set("PERCENT-COMPLETE", to: isDone ? "100" : nil)
        set("COMPLETED", to: isDone ? date.map { When.moment($0).calendarValue } : nil)
    }
}

extension ContentLine {
    fileprivate var namesParent: Bool { (self["RELTYPE"] ?? "PARENT").uppercased() == "PARENT" }
}
