import FoundationEssentials
import PosternModel

/// A date of a series, on the clock that the series follows.
struct SeriesDate {
    let when: When
    let zone: Zone
    let wall: WallTime

    init(_ when: When, home: Zone) {
        self.when = when
        switch when {
        case .day(let day):
            zone = home
            wall = WallTime(day: day, seconds: 0)
        case .floating(let time):
            zone = home
            wall = time
        case .moment(let date, let name):
            zone = name.map { Zone(named: $0) ?? home } ?? .utc
            wall = zone.wallTime(at: date)
        }
    }

    func moved(to wall: WallTime) -> When {
        switch when {
        case .day: .day(wall.day)
        case .floating: .floating(wall)
        case .moment(_, let name): .moment(zone.date(at: wall), zone: name)
        }
    }

    /// What this clock shows at another date.
    func wall(of other: When, wholeDayAt seconds: Int = 0) -> WallTime {
        switch other {
        case .day(let day): WallTime(day: day, seconds: seconds)
        case .floating(let wall): wall
        case .moment(let date, _): zone.wallTime(at: date)
        }
    }

    /// The soonest that the series could have another date.
    func first(after wall: WallTime) -> WallTime {
        when.isAllDay ? WallTime(day: wall.day.adding(days: 1), seconds: 0) : wall.adding(seconds: 1)
    }
}
