import FoundationEssentials
import PosternModel

/// A moment at which a zone's clocks are put forward or back.
struct ZoneChange {
    static let lastYear: Int = 2036
    /// From 2007 to the end of `lastYear`.
    static let period: Range<Date> =
        Date(timeIntervalSince1970: 1_167_609_600)..<Date(timeIntervalSince1970: 2_114_380_800)

    /// What the clocks show just before they change.
    let wall: WallTime
    let before: Int
    let after: Int

    /// Such as `BYMONTH=3;BYDAY=-1SU`.
    var pattern: String {
        let day = wall.day
        let week = day.adding(days: 7).month == day.month ? (day.day + 6) / 7 : -1
        return "BYMONTH=\(day.month);BYDAY=\(week)\(RulePattern.Weekday.codes[day.weekday])"
    }

    func repeats(_ earlier: ZoneChange) -> Bool {
        wall.day.year == earlier.wall.day.year + 1
            && (wall.seconds, before, after, pattern) == (
                earlier.wall.seconds, earlier.before, earlier.after, earlier.pattern
            )
    }

    /// Looks every two weeks, and halves each stretch in which the offset has changed.
    static func all(in zone: Zone, during period: Range<Date> = period) -> [ZoneChange] {
        func offset(_ second: Int) -> Int { zone.offset(Date(timeIntervalSince1970: Double(second))) }
        let step = 14 * Day.seconds
        return stride(from: period.lowerBound.wholeSeconds, to: period.upperBound.wholeSeconds, by: step).compactMap {
            var early = $0
            var late = $0 + step
            let before = offset(early)
            let after = offset(late)
            guard before != after else { return nil }
            while late - early > 1 {
                let middle = (early + late) / 2
                if offset(middle) == before { early = middle } else { late = middle }
            }
            let wall = WallTime(Date(timeIntervalSince1970: Double(late)), offset: before)
            return ZoneChange(wall: wall, before: before, after: after)
        }
    }
}
