import Foundation

/// A task as Vikunja stores it: a row of its own fields, from which its iCalendar text is made at each request.
public struct VikunjaTask: Sendable {
    /// Vikunja's priority, from 0 to 5, for each of iCalendar's.
    private static let storedPriorities: [Int] = [0, 5, 4, 3, 3, 2, 1, 1, 1, 1]
    /// iCalendar's priority for each of Vikunja's.
    private static let shownPriorities: [Int] = [0, 9, 5, 3, 2, 1]

    public let uid: String
    public var project: Int
    public var title: String
    public var notes: String = ""
    public var doneAt: Date?
    public var start: Date?
    public var due: Date?
    public var priority: Int = 0
    public var labels: [String] = []
    /// The `TRIGGER` line of each.
    public var reminders: [String] = []
    public var parent: String?
    /// Only Vikunja's own pages can set it.
    public var rule: String?
    public var isFavourite: Bool = false
    var id: Int = 0
    var created: Date = .distantPast
    var updated: Date = .distantPast

    public init(_ uid: String, title: String, project: Int = 1) {
        self.uid = uid
        self.title = title
        self.project = project
    }

    /// Two changes in one second leave it the same.
    var tag: String { "\"\(id)-\(Int(updated.timeIntervalSince1970))\"" }

    /// Its lines end in a bare line feed, and are never folded.
    func text(subtasks: [String]) -> String {
        let own: [(name: String, value: String?)] = [
            ("UID", uid), ("DTSTAMP", Self.stamp(updated)), ("SUMMARY", MockProperty.escaping(title)),
            ("DTSTART", start.map(Self.stamp)), ("DESCRIPTION", notes.isEmpty ? nil : MockProperty.escaping(notes)),
            ("COMPLETED", doneAt.map(Self.stamp)), ("STATUS", doneAt == nil ? nil : "COMPLETED"),
            ("DUE", due.map(Self.stamp)), ("CREATED", Self.stamp(created)),
            ("PRIORITY", priority == 0 ? nil : String(Self.shownPriorities[priority])), ("RRULE", rule),
            ("CATEGORIES", labels.isEmpty ? nil : labels.map(MockProperty.escaping).joined(separator: ",")),
            ("LAST-MODIFIED", Self.stamp(updated)),
        ]
        var lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Vikunja Todo App//EN", "BEGIN:VTODO"]
        lines += own.compactMap { name, value in value.map { "\(name):\($0)" } }
        lines += reminders.flatMap { ["BEGIN:VALARM", $0, "ACTION:DISPLAY", "END:VALARM"] }
        if let parent { lines.append("RELATED-TO;RELTYPE=PARENT:\(parent)") }
        lines += subtasks.map { "RELATED-TO;RELTYPE=CHILD:\($0)" }
        return (lines + ["END:VTODO", "END:VCALENDAR"]).joined(separator: "\n")
    }

    /// Takes in the properties that it has a field for. One that is absent changes nothing; an empty one clears.
    mutating func take(_ properties: [MockProperty], at now: Date) {
        for property in properties where property.component == "VTODO" {
            switch property.name {
            case "SUMMARY": title = property.text
            // The real one turns Markdown into HTML and back, which tidies more than the ends.
            case "DESCRIPTION": notes = property.text.trimmingCharacters(in: .whitespacesAndNewlines)
            case "DTSTART": start = Self.date(in: property)
            case "DUE": due = Self.date(in: property)
            case "PRIORITY": priority = Self.storedPriorities.dropFirst(Int(property.value) ?? 0).first ?? 0
            case "CATEGORIES": labels = property.text.split(separator: ",").map(String.init)
            case "STATUS": doneAt = property.value == "COMPLETED" ? doneAt ?? now : nil
            case "RELATED-TO" where !property.parameters.contains("RELTYPE=CHILD"): parent = property.text
            default: break
            }
        }
        let triggers = properties.filter { $0.name == "TRIGGER" }.map(\.line)
        if !triggers.isEmpty { reminders = triggers }
    }

    private static func stamp(_ date: Date) -> String {
        DateFormatter(fixed: "yyyyMMdd'T'HHmmss'Z'").string(from: date)
    }

    /// A whole day becomes its first moment. The server's own zone is UTC.
    private static func date(in property: MockProperty) -> Date? {
        let zone = property.parameters.first { $0.hasPrefix("TZID=") }.map { String($0.dropFirst(5)) }
        let digits = (property.value.filter(\.isNumber) + "000000").prefix(14)
        return digits.count < 14 ? nil : DateFormatter(fixed: "yyyyMMddHHmmss", zone: zone).date(from: String(digits))
    }
}

extension DateFormatter {
    /// One that is the same on every computer.
    convenience init(fixed format: String, zone: String? = nil) {
        self.init()
        locale = Locale(identifier: "en_US_POSIX")
        timeZone = zone.flatMap(TimeZone.init(identifier:)) ?? .gmt
        dateFormat = format
    }
}
