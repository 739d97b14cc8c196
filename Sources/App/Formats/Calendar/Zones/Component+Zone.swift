import FoundationEssentials
import PosternModel

extension Component {
    /// A `VTIMEZONE` that describes a zone from 2007 on.
    init(_ zone: Zone, identifier: String) {
        let changes = ZoneChange.all(in: zone)
        let offset = zone.offset(ZoneChange.period.lowerBound)
        let origin = ZoneChange(wall: WallTime(day: Day(number: 0), seconds: 0), before: offset, after: offset)
        var runs: [[ZoneChange]] = [[origin]]
        for change in changes {
            if let index = runs.lastIndex(where: { $0.last.map(change.repeats) == true }) {
                runs[index].append(change)
            } else {
                runs.append([change])
            }
        }
        self.init(
            "VTIMEZONE",
            body: [ContentLine("TZID", value: ContentLine.escaping(identifier))] + runs.flatMap(Self.observance))
    }

    /// - Parameter run: The same change in years that follow each other.
    private static func observance(_ run: [ZoneChange]) -> [ContentLine] {
        guard let first = run.first, let last = run.last else { return [] }
        let name = first.after > first.before ? "DAYLIGHT" : "STANDARD"
        let goesOn = last.wall.day.year == ZoneChange.lastYear
        let end = goesOn ? "" : ";UNTIL=" + When.moment(last.wall.date(offset: last.before)).calendarValue
        let rule = run.count > 1 ? [ContentLine("RRULE", value: "FREQ=YEARLY;\(first.pattern)\(end)")] : []
        let facts = [
            ContentLine("DTSTART", value: When.floating(first.wall).calendarValue),
            ContentLine("TZOFFSETFROM", value: text(ofOffset: first.before)),
            ContentLine("TZOFFSETTO", value: text(ofOffset: first.after)),
        ]
        return [ContentLine("BEGIN", value: name)] + facts + rule + [ContentLine("END", value: name)]
    }

    private static func text(ofOffset seconds: Int) -> String {
        (seconds < 0 ? "-" : "+") + (abs(seconds) / 3600).padded(to: 2) + (abs(seconds) / 60 % 60).padded(to: 2)
    }
}

/// A moment at which a zone's clocks are put forward or back.
private struct ZoneChange {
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
        return "BYMONTH=\(day.month);BYDAY=\(week)\(Repetition.dayCodes[day.weekday])"
    }

    func repeats(_ earlier: ZoneChange) -> Bool {
        wall.day.year == earlier.wall.day.year + 1
            && (wall.seconds, before, after, pattern) == (
                earlier.wall.seconds, earlier.before, earlier.after, earlier.pattern
            )
    }

    /// Looks every two weeks, and halves each stretch in which the offset has changed.
    static func all(in zone: Zone) -> [ZoneChange] {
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
