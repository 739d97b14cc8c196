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

    /// From tomorrow on.
    static func afterToday(at now: Date, zone: Zone) -> DueRange {
        DueRange(from: zone.wallTime(at: now).day.adding(days: 1), before: nil, zone: zone)
    }

    /// This range, and all that follows it up to the to-dos that have no date.
    var includingUndated: DueRange {
        func seconds(_ keys: Range<Int>) -> Range<Int> { keys.lowerBound / Self.key(1)..<Self.never + 1 }
        return DueRange(local: seconds(local), timed: seconds(timed))
    }

    /// Holds for the to-dos whose start, if they have one, comes before this range.
    var startsBefore: SQL { "coalesce(waitKey < iif(waitTimed, \(timed.lowerBound), \(local.lowerBound)), TRUE)" }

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

    var condition: SQL {
        "iif(timed, dueKey >= \(timed.lowerBound) AND dueKey < \(timed.upperBound), dueKey >= \(local.lowerBound) AND dueKey < \(local.upperBound))"
    }
}
