import CICal
import FoundationEssentials
import PosternModel

extension icaltimetype {
    init(_ wall: WallTime) {
        self.init()
        year = Int32(wall.day.year)
        month = Int32(wall.day.month)
        day = Int32(wall.day.day)
        hour = Int32(wall.seconds / 3600)
        minute = Int32(wall.seconds / 60 % 60)
        second = Int32(wall.seconds % 60)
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
        let time = postern_icaltime_from_string(text)
        guard let wall = WallTime(time) else { return nil }
        self = time.is_date != 0 ? .day(wall.day) : text.hasSuffix("Z") ? .moment(wall.date()) : .floating(wall)
    }

    /// The inverse of `init(calendarValue:)`. A moment is written in UTC.
    var calendarValue: String {
        if case .moment(let date, _?) = self { return When.moment(date).calendarValue }
        return description.filter { $0 != "-" && $0 != ":" }
    }
}
