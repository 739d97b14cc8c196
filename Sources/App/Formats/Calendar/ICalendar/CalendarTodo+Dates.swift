import CICal
import FoundationEssentials
import PosternModel
import PosternText

/// Reads and writes the properties that hold dates, with the zones that they name.
extension CalendarTodo {
    /// A time that should be in UTC, and is taken so even if it does not say it.
    func stamp(_ name: String) -> Date? {
        todo[name].flatMap { When(calendarValue: $0.value.trimmed) }?.date(in: .utc)
    }

    /// The system's zone of that name, or else the one that the object describes.
    private func zone(identifiedBy identifier: String) -> Zone? {
        Zone(identifier: identifier)
            ?? definition(ofZone: identifier).flatMap { Zone(name: identifier, definition: $0) }
    }

    private func definition(ofZone identifier: String) -> Component? {
        components.first { $0.zoneIdentifier == identifier }
    }

    /// A time in a zone that nobody describes is left floating.
    func when(_ name: String) throws -> When? {
        guard let line = todo[name], !line.value.trimmed.isEmpty else { return nil }
        guard let when = When(calendarValue: line.value.trimmed) else {
            throw LineError(
                line: line.number,
                problem:
                    "\(name) should be a date such as 20270301 or 20270301T090000Z, not “\(line.value.excerpt(limit: 40))”"
            )
        }
        guard case .floating(let wall) = when, let zone = line["TZID"].flatMap(zone(identifiedBy:)) else { return when }
        return .moment(zone.date(at: wall), zone: zone.name)
    }

    func endOfDuration(from start: When) -> When? {
        guard let value = todo["DURATION"]?.value.trimmed, value.utf8.count <= 16 else { return nil }
        let duration = icaldurationtype_from_string(value)
        let days = Int(duration.weeks) * 7 + Int(duration.days)
        let seconds = Int(duration.hours) * 3600 + Int(duration.minutes) * 60 + Int(duration.seconds)
        guard duration.is_neg == 0 else { return nil }
        let first = SeriesDate(start, home: .utc)
        let end = WallTime(first.wall.date() + Double(days * Day.seconds + seconds))
        return end.day.year <= 9999 ? first.moved(to: end) : nil
    }

    /// The start and the due date must be of one type, so one that was not edited follows the other.
    mutating func writeDates(_ fields: Set<FieldName>, of content: TodoContent) {
        var start = content.start
        var due = content.due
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
