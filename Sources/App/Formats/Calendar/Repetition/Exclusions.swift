import PosternModel

/// The dates that a series passes over, on the clock that the series follows.
struct Exclusions {
    private let all: [(when: When, wall: WallTime)]
    private var days: Set<Day> = []
    private var times: Set<WallTime> = []

    /// A whole day excludes every time on it.
    init(_ dates: [When], on series: SeriesDate) {
        all = dates.map { ($0, series.wall(of: $0)) }
        for (when, wall) in all {
            if when.isAllDay || series.when.isAllDay { days.insert(wall.day) } else { times.insert(wall) }
        }
    }

    /// The first time after the exclusion that covers `wall`; nil if none does.
    func end(ofOneAt wall: WallTime) -> WallTime? {
        if days.contains(wall.day) { return WallTime(day: wall.day.adding(days: 1), seconds: 0) }
        return times.contains(wall) ? wall.adding(seconds: 1) : nil
    }

    /// Each once, in order.
    func dates(after wall: WallTime) -> [When] {
        var seen: Set<WallTime> = []
        return all.filter { $0.wall > wall && seen.insert($0.wall).inserted }.sorted { $0.wall < $1.wall }.map(\.when)
    }
}
