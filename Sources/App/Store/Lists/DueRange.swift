import FoundationEssentials
import PosternModel

/// A stretch of time as values of the `dueKey` column: the seconds of the due date, then the priority.
struct DueRange {
    /// The seconds that stand for no date at all.
    private static let never: Int = 1 << 40

    /// For days and times on the local clock.
    let local: Range<Int>
    /// For moments.
    let timed: Range<Int>

    static func key(_ seconds: Int) -> Int { seconds * 16 }

    /// A day is overdue once it has ended, and a moment once it has passed.
    static func overdue(at now: Date, zone: Zone) -> DueRange {
        DueRange(local: -never..<zone.wallTime(at: now).day.number * Day.seconds, timed: -never..<now.wholeSeconds)
    }

    private init(local: Range<Int>, timed: Range<Int>) {
        self.local = Self.key(local.lowerBound)..<Self.key(local.upperBound)
        self.timed = Self.key(timed.lowerBound)..<Self.key(timed.upperBound)
    }

    init(from first: Day?, before end: Day?, zone: Zone) {
        func seconds(in zone: Zone) -> Range<Int> {
            let lower = first.map { When.day($0).date(in: zone).wholeSeconds } ?? -Self.never
            return lower..<max(end.map { When.day($0).date(in: zone).wholeSeconds } ?? Self.never, lower)
        }
        self.init(local: seconds(in: .utc), timed: seconds(in: zone))
    }

    /// Reads what follows `due:` in a search.
    init?(named name: String, now: Date, zone: Zone) {
        let today = zone.wallTime(at: now).day
        switch name {
        case "overdue": self = .overdue(at: now, zone: zone)
        case "week": self.init(from: today, before: today.adding(days: 7), zone: zone)
        case "any": self.init(from: nil, before: nil, zone: zone)
        case "none": self.init(local: Self.never..<Self.never + 1, timed: 0..<0)
        default:
            let named = ["yesterday": -1, "today": 0, "tomorrow": 1][name].map(today.adding)
            guard let day = named ?? Day(iso: name) else { return nil }
            self.init(from: day, before: day.adding(days: 1), zone: zone)
        }
    }

    var condition: SQL {
        "iif(timed, dueKey >= \(timed.lowerBound) AND dueKey < \(timed.upperBound), dueKey >= \(local.lowerBound) AND dueKey < \(local.upperBound))"
    }
}
