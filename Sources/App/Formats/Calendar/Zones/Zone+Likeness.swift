import FoundationEssentials
import PosternModel

/// A zone may have no name: `TZ` can spell out its rules, and `/etc/localtime` can be a copy.
extension Zone {
    /// Stands for the person's own clock, where no zone of the database is like it.
    static let localName: String = "Local time"

    /// One zone for each way of changing the clocks that is in use, and those that are not whole hours from UTC.
    private static let examples: [String] = [
        "Europe/Berlin", "Europe/London", "America/New_York", "America/Chicago", "America/Denver",
        "America/Los_Angeles", "Europe/Helsinki", "Asia/Kolkata", "Australia/Sydney", "Australia/Adelaide",
        "Pacific/Auckland", "America/Halifax", "America/Anchorage", "America/St_Johns", "America/Santiago",
        "Asia/Jerusalem", "Africa/Cairo", "Asia/Beirut", "Europe/Chisinau", "Atlantic/Azores", "America/Havana",
        "America/Nuuk", "America/Adak", "Asia/Tehran", "Asia/Kabul", "Asia/Kathmandu", "Asia/Yangon",
        "Australia/Darwin", "Australia/Lord_Howe", "Pacific/Chatham",
    ]

    /// The name of a zone that keeps the same time in the year from `date`.
    func nameOfLikeZone(from date: Date) -> String? {
        let changes = ZoneChange.all(in: self, during: date..<date + Double(366 * Day.seconds))
        let moments = [date] + changes.map { $0.wall.date(offset: $0.before) }.flatMap { [$0 - 1, $0] }
        let seasons = (1..<4).map { date + Double($0 * 91 * Day.seconds) }
        // The sign in these names is the reverse of the usual one.
        let hours = offset(date) / 3600
        let fixed = changes.isEmpty ? ["Etc/GMT\(hours > 0 ? "-" : "+")\(abs(hours))"] : []
        return (fixed + Self.examples).first { name in
            Zone(named: name).map { zone in (moments + seasons).allSatisfy { zone.offset($0) == offset($0) } } == true
        }
    }
}
