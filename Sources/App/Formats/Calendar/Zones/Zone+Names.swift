import FoundationEssentials
import PosternModel

extension Zone {
    private static let byName: Memo<Zone?> = Memo()
    private static let byIdentifier: Memo<Zone?> = Memo()

    /// A zone of the system's database, such as `Europe/Oslo`.
    public init?(named name: String) {
        guard let zone = Self.byName.value(for: name, make: { Self.load(name) }) else { return nil }
        self = zone
    }

    private static func load(_ name: String) -> Zone? {
        // libical makes a path of the name.
        let isPlain = name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "/_+-".contains($0)) }
        guard isPlain, name.utf8.count < 64, name.first?.isLetter == true,
            let zone = LibraryZone(location: name)
                ?? FormerZoneNames.presentName(for: name).flatMap(LibraryZone.init(location:))
        else { return nil }
        return Zone(name: name, offset: zone.offset)
    }

    /// The zone that a `TZID` names: `Europe/Oslo`, the same after a maker's prefix, or `W. Europe Standard Time`.
    init?(identifier: String) {
        guard let zone = Self.byIdentifier.value(for: identifier, make: { Self.find(identifier) }) else { return nil }
        self = zone
    }

    private static func find(_ identifier: String) -> Zone? {
        let path = identifier.split(separator: "/").suffix(3)
        let windowsName = WindowsZoneNames.usualName(for: identifier)
        let names = windowsName.map { [$0] } ?? path.indices.map { path[$0...].joined(separator: "/") }
        return names.lazy.compactMap(Zone.init(named:)).first
    }

    /// The zone that a `VTIMEZONE` component describes.
    init?(name: String, definition: Component) {
        // libical lists every change up to the date asked for, and real zones change only by the year.
        let rules = definition.lines.map(\.line).filter { $0.name == "RRULE" }.map { RecurrenceRule($0.value) }
        let isYearly = rules.allSatisfy { rule in
            rule?["FREQ"] == "YEARLY"
                && rule?["BYWEEKNO"] == nil && rule.map(Repetition.canFall) == true
                && ["BYHOUR", "BYMINUTE", "BYSECOND"].allSatisfy { rule?[$0]?.contains(",") != true }
        }
        guard isYearly, rules.count <= 200, let zone = LibraryZone(definition: definition.text) else { return nil }
        self.init(name: name, offset: zone.offset)
    }

    /// Its own name, or else that of a zone which keeps its time in the year from `date`. UTC needs none.
    func name(around date: Date) -> String? {
        if let name { return name }
        let seasons = (0..<4).map { date + Double($0 * 91 * Day.seconds) }
        guard seasons.contains(where: { offset($0) != 0 }) else { return nil }
        if let system = Self.systemName.flatMap(Zone.init(named:)),
            seasons.allSatisfy({ system.offset($0) == offset($0) })
        {
            return system.name
        }
        return nameOfLikeZone(from: date) ?? Self.localName
    }

    private static var systemName: String? {
        let setting =
            ProcessInfo.processInfo.environment["TZ"].map { String($0.trimmingPrefix(":")) } ?? "/etc/localtime"
        guard setting.hasPrefix("/") else { return setting }
        let file = (try? FileManager.default.destinationOfSymbolicLink(atPath: setting)) ?? setting
        return file.firstRange(of: "zoneinfo/").map { String(file[$0.upperBound...]) }
    }
}
