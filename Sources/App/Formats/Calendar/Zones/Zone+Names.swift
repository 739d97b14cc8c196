import CICal
import FoundationEssentials
import PosternModel
import Synchronization

/// libical fills in its table of zones, and each zone's changes, at first use. Every call about zones holds this.
private let zoneLock: Mutex<Void> = Mutex(())

/// A zone as libical holds it.
///
/// Safe to share: the pointer is used only under `zoneLock`.
private final class LibraryZone: @unchecked Sendable {
    private let pointer: OpaquePointer
    private let isOwned: Bool

    init?(location: String) {
        var found: OpaquePointer?
        zoneLock.withLock { _ in found = icaltimezone_get_builtin_timezone(location) }
        guard let pointer = found else { return nil }
        self.pointer = pointer
        isOwned = false
    }

    init?(definition: String) {
        guard let component = icalparser_parse_string(definition) else { return nil }
        guard let pointer = icaltimezone_new(), icaltimezone_set_component(pointer, component) != 0 else {
            icalcomponent_free(component)
            return nil
        }
        self.pointer = pointer
        isOwned = true
    }

    deinit {
        if isOwned { icaltimezone_free(pointer, 1) }
    }

    func offset(at date: Date) -> Int {
        zoneLock.withLock { _ in
            var time = icaltimetype(WallTime(date))
            return Int(icaltimezone_get_utc_offset_of_utc_time(pointer, &time, nil))
        }
    }
}

extension Zone {
    /// A zone of the system's database, such as `Europe/Oslo`.
    public init?(named name: String) {
        // libical makes a path of the name.
        let isPlain = name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "/_+-".contains($0)) }
        guard isPlain, name.utf8.count < 64, name.first?.isLetter == true, let zone = LibraryZone(location: name)
        else { return nil }
        self.init(name: name, offset: zone.offset)
    }

    /// The zone that a `VTIMEZONE` component describes.
    init?(name: String, definition: Component) {
        // libical lists every change up to the date asked for, and real zones change only by the year.
        let rules = definition.lines.map(\.line).filter { $0.name == "RRULE" }.map { RecurrenceRule($0.value) }
        let isYearly = rules.allSatisfy { rule in
            rule?["FREQ"] == "YEARLY"
                && ["BYHOUR", "BYMINUTE", "BYSECOND"].allSatisfy { rule?[$0]?.contains(",") != true }
        }
        guard isYearly, rules.count <= 200, let zone = LibraryZone(definition: definition.text) else { return nil }
        self.init(name: name, offset: zone.offset)
    }

    /// Its own name, or else the system's if it keeps the system's time in the year from `date`. UTC needs none.
    func name(around date: Date) -> String? {
        if let name { return name }
        let seasons = (0..<4).map { date + Double($0 * 91 * Day.seconds) }
        guard seasons.contains(where: { offset($0) != 0 }), let system = Self.systemName.flatMap(Zone.init(named:))
        else { return nil }
        return seasons.allSatisfy { system.offset($0) == offset($0) } ? system.name : nil
    }

    private static var systemName: String? {
        let setting =
            ProcessInfo.processInfo.environment["TZ"].map { String($0.trimmingPrefix(":")) } ?? "/etc/localtime"
        guard setting.hasPrefix("/") else { return setting }
        let file = (try? FileManager.default.destinationOfSymbolicLink(atPath: setting)) ?? setting
        return file.firstRange(of: "zoneinfo/").map { String(file[$0.upperBound...]) }
    }
}

extension icaltimetype {
    init(_ wall: WallTime) {
        self.init()
        (year, month, day) = (Int32(wall.day.year), Int32(wall.day.month), Int32(wall.day.day))
        (hour, minute, second) = (Int32(wall.seconds / 3600), Int32(wall.seconds / 60 % 60), Int32(wall.seconds % 60))
    }
}

extension WallTime {
    /// Fails for libical's null time, and for one that no calendar or clock shows.
    init?(_ time: icaltimetype) {
        guard let day = Day(year: Int(time.year), month: Int(time.month), day: Int(time.day)),
            0..<24 ~= time.hour, 0..<60 ~= time.minute, 0...60 ~= time.second
        else { return nil }
        self.init(day: day, seconds: Int(time.hour * 3600 + time.minute * 60 + min(time.second, 59)))
    }
}

extension When {
    /// Reads `20270301`, `20270301T090000` or `20270301T090000Z`.
    init?(calendarValue text: String) {
        guard text.utf8.allSatisfy({ 0x30...0x39 ~= $0 || "TZ-:".utf8.contains($0) }) else { return nil }
        let time = icaltime_from_string(text)
        guard let wall = WallTime(time) else { return nil }
        self = time.is_date != 0 ? .day(wall.day) : text.hasSuffix("Z") ? .moment(wall.date()) : .floating(wall)
    }

    /// The inverse of `init(calendarValue:)`. A moment is written in UTC.
    var calendarValue: String {
        if case .moment(let date, _?) = self { return When.moment(date).calendarValue }
        return description.filter { $0 != "-" && $0 != ":" }
    }
}
