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
}
