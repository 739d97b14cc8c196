import FoundationEssentials
import PosternModel

extension Component {
    private static let definitions: Memo<Component> = Memo()

    /// The `VTIMEZONE` of a zone of the system's database. Finding its changes is slow, so it is made once.
    static func definition(of zone: Zone, named name: String) -> Component {
        definitions.value(for: name) { Component(zone, identifier: name) }
    }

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
