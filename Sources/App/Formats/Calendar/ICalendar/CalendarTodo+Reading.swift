import CICal
import FoundationEssentials
import PosternModel
import PosternText

extension CalendarTodo {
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

    /// A time that should be in UTC, and is taken so even if it does not say it.
    func stamp(_ name: String) -> Date? {
        todo[name].flatMap { When(calendarValue: $0.value.trimmed) }?.date(in: .utc)
    }

    /// The system's zone of that name, or else the one that the object describes.
    func zone(identifiedBy identifier: String) -> Zone? {
        Zone(identifier: identifier)
            ?? definition(ofZone: identifier).flatMap { Zone(name: identifier, definition: $0) }
    }

    func definition(ofZone identifier: String) -> Component? {
        components.first { $0.zoneIdentifier == identifier }
    }

    /// A time in a zone that nobody describes is left floating.
    private func when(_ name: String) throws -> When? {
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

    private func endOfDuration(from start: When) -> When? {
        guard let value = todo["DURATION"]?.value.trimmed, value.utf8.count <= 16 else { return nil }
        let duration = icaldurationtype_from_string(value)
        let days = Int(duration.weeks) * 7 + Int(duration.days)
        let seconds = Int(duration.hours) * 3600 + Int(duration.minutes) * 60 + Int(duration.seconds)
        guard duration.is_neg == 0 else { return nil }
        let first = SeriesDate(start, home: .utc)
        let end = WallTime(first.wall.date() + Double(days * Day.seconds + seconds))
        return end.day.year <= 9999 ? first.moved(to: end) : nil
    }
}

extension ContentLine {
    var namesParent: Bool { (self["RELTYPE"] ?? "PARENT").uppercased() == "PARENT" }
}

extension Component {
    /// Nil unless this is a `VTIMEZONE`.
    var zoneIdentifier: String? { name == "VTIMEZONE" ? self["TZID"]?.text : nil }
}
