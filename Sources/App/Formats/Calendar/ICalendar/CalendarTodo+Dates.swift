import FoundationEssentials
import PosternModel
import PosternText

/// Reads and writes the properties that hold dates, with the zones that they name.
extension CalendarTodo {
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
        guard let when = dates(in: line).first else {
            throw LineError(
                line: line.number,
                problem:
                    "\(name) should be a date such as 20270301 or 20270301T090000Z, not “\(line.value.excerpt(limit: 40))”"
            )
        }
        return when
    }

    /// Those of a line's dates that can be read.
    func dates(in line: ContentLine) -> [When] {
        let zone = line["TZID"].flatMap(zone(identifiedBy:))
        return line.value.split(separator: ",").compactMap { When(calendarValue: $0.trimmed) }.map { when in
            guard case .floating(let wall) = when, let zone else { return when }
            return .moment(zone.date(at: wall), zone: zone.name)
        }
    }

    func endOfDuration(from start: When) -> When? {
        guard let seconds = todo["DURATION"].flatMap({ Int(calendarDuration: $0.value) }), seconds >= 0 else {
            return nil
        }
        let first = SeriesDate(start, home: .utc)
        let end = first.wall.adding(seconds: seconds)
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
        let (value, parameters) = property(for: when)
        todo.set(name, to: value, parameters: parameters)
    }

    /// How a date is written. Its zone is added to the object if that lacks it.
    mutating func property(for when: When?) -> (value: String?, parameters: [String]) {
        let plain = (when?.calendarValue, when?.isAllDay == true ? ["VALUE=DATE"] : [])
        guard case .moment(let date, let zoneName?) = when, let (identifier, zone) = identify(zoneName) else {
            return plain
        }
        let wall = zone.wallTime(at: date)
        // The second of two equal times in autumn can be named only in UTC.
        guard zone.date(at: wall) == date else { return plain }
        if definition(ofZone: identifier) == nil {
            let firstComponent = before.firstIndex { $0.component != nil } ?? before.count
            before.insert(.component(.definition(of: zone, named: identifier)), at: firstComponent)
        }
        let parameter = identifier.contains(where: ",;:".contains) ? "TZID=\"\(identifier)\"" : "TZID=\(identifier)"
        return (When.floating(wall).calendarValue, [parameter])
    }

    /// The `TZID` for a zone: the one that the object has for it, or else its name.
    private func identify(_ name: String) -> (identifier: String, zone: Zone)? {
        for identifier in components.compactMap(\.zoneIdentifier) where !identifier.contains("\"") {
            if let zone = zone(identifiedBy: identifier), zone.name == name { return (identifier, zone) }
        }
        return Zone(named: name).map { (name, $0) }
    }
}

extension ContentLine {
    /// A time that should be in UTC, and is taken so even if it does not say it.
    var stamp: Date? { When(calendarValue: value.trimmed)?.date(in: .utc) }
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
