/// A calendar object as Nextcloud stores it.
struct NextcloudObject: Sendable {
    /// What is left of a confidential object for anyone but its owner, apart from a stand-in for its title.
    private static let publicProperties: Set<String> = [
        "BEGIN", "END", "UID", "CLASS", "CREATED", "DTSTART", "DURATION", "RRULE",
    ]

    var name: String
    var text: String
    var isTrashed: Bool = false

    var properties: [MockProperty] { MockProperty.all(in: text) }
    var uid: String? { properties.first { $0.name == "UID" }?.value }
    var component: String { properties.first { $0.name == "UID" }?.component ?? "" }
    /// That of the stored text, whatever is shown of it.
    var tag: String { "\"\(String(UInt(bitPattern: text.hashValue), radix: 16))\"" }

    func text(for access: NextcloudCalendar.Access) -> String {
        if access == .owner { return text }
        let isConfidential = properties[todo: "CLASS"]?.value == "CONFIDENTIAL"
        let lines = properties.compactMap { property -> String? in
            if property.component == "VALARM" { return access == .reader || isConfidential ? nil : property.line }
            guard isConfidential, property.component == "VTODO" else { return property.line }
            if property.name == "SUMMARY" { return "SUMMARY:Busy" }
            return Self.publicProperties.contains(property.name) ? property.line : nil
        }
        return lines.map { $0 + "\r\n" }.joined()
    }

    /// What sabre/dav makes of a text. It is kept byte for byte unless it needs repair.
    func validated(holding allowed: String) throws(SabreError) -> NextcloudObject {
        let properties = properties
        guard component == allowed else {
            throw SabreError(403, "Wrong component", condition: "<k:supported-calendar-component/>")
        }
        guard !properties.contains(where: { $0.name == "METHOD" }) else {
            throw SabreError(415, "Validation error in iCalendar: a calendar object must not have a METHOD")
        }
        if let start = properties[todo: "DTSTART"], let due = properties[todo: "DUE"],
            start.parameters.contains("VALUE=DATE") != due.parameters.contains("VALUE=DATE")
        {
            throw SabreError(415, "Validation error in iCalendar: DUE and DTSTART must be of one type")
        }
        var repaired = self
        if !properties.contains(where: { $0.name == "PRODID" }) {
            repaired.text.replace("VERSION:2.0\r\n", with: "VERSION:2.0\r\nPRODID:-//Sabre//Sabre VObject//EN\r\n")
        }
        if properties[todo: "DTSTAMP"] == nil {
            repaired.text.replace("BEGIN:VTODO\r\n", with: "BEGIN:VTODO\r\nDTSTAMP:20270101T000000Z\r\n")
        }
        return repaired
    }
}
