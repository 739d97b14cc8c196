import FoundationEssentials
import PosternModel

extension CalendarTodo {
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

    /// The start and the due date must be of one type, so one that was not edited follows the other.
    private mutating func writeDates(_ fields: Set<FieldName>, of content: TodoContent) {
        var (start, due) = (content.start, content.due)
        if let first = start, let last = due {
            if fields.contains(.due) {
                start = first.matching(last, timeOfDay: 0)
            } else {
                due = last.matching(first, timeOfDay: Day.seconds - 60)
            }
        }
        if fields.contains(.start) || start != content.start { write(start, as: "DTSTART") }
        if fields.contains(.due) || due != content.due || todo["DURATION"] != nil { write(due, as: "DUE") }
        todo.set("DURATION", to: nil)
    }

    private mutating func write(_ when: When?, as name: String) {
        // The second of two equal times in autumn can be named only in UTC.
        guard case .moment(let date, let zoneName?) = when, let (identifier, zone) = identify(zoneName),
            zone.date(at: zone.wallTime(at: date)) == date
        else {
            return todo.set(name, to: when?.calendarValue, parameters: when?.isAllDay == true ? ["VALUE=DATE"] : [])
        }
        if definition(ofZone: identifier) == nil {
            let firstComponent = before.firstIndex { $0.component != nil } ?? before.count
            before.insert(.component(Component(zone, identifier: identifier)), at: firstComponent)
        }
        let parameter = identifier.contains(where: ",;:".contains) ? "TZID=\"\(identifier)\"" : "TZID=\(identifier)"
        todo.set(name, to: When.floating(zone.wallTime(at: date)).calendarValue, parameters: [parameter])
    }

    /// The `TZID` for a zone: the one that the object has for it, or else its name.
    private func identify(_ name: String) -> (identifier: String, zone: Zone)? {
        for identifier in components.compactMap(\.zoneIdentifier) where !identifier.contains("\"") {
            if let zone = zone(identifiedBy: identifier), zone.name == name { return (identifier, zone) }
        }
        return Zone(named: name).map { (name, $0) }
    }
}

extension TodoContent {
    /// Whether it is due before it starts, which iCalendar forbids.
    public var isDueBeforeStart: Bool {
        guard let start, let due else { return false }
        return due.date(in: .utc) < start.matching(due, timeOfDay: 0).date(in: .utc)
    }
}

extension When {
    /// This date in the type of `other`. A whole day gains `timeOfDay`.
    fileprivate func matching(_ other: When, timeOfDay: Int) -> When {
        if case (.moment, .moment) = (self, other) { return self }
        let wall = SeriesDate(self, home: .utc).wall
        return SeriesDate(other, home: .utc).moved(to: isAllDay ? WallTime(day: wall.day, seconds: timeOfDay) : wall)
    }
}
