import FoundationEssentials
import Glibc

/// The date and the local time zone, so that tests can fix both.
public protocol WallClock: Sendable {
    var now: Date { get }

    /// The local offset from UTC at `date`. It is good for that moment only: it knows nothing of summer time.
    func timeZone(at date: Date) -> TimeZone
}

/// The real time, in the zone that `TZ` or the system names.
public struct SystemClock: WallClock {
    public init() {
        tzset()
    }

    public var now: Date { Date() }

    public func timeZone(at date: Date) -> TimeZone {
        // FoundationEssentials has no zone database, so the C library is asked.
        var parts = tm()
        guard var seconds = time_t(exactly: date.timeIntervalSince1970.rounded(.down)),
            localtime_r(&seconds, &parts) != nil
        else { return .gmt }
        return TimeZone(secondsFromGMT: parts.tm_gmtoff) ?? .gmt
    }
}

/// A clock that stands still.
public struct FixedClock: WallClock {
    public let now: Date
    private let zone: TimeZone

    public init(now: Date, timeZone: TimeZone = .gmt) {
        self.now = now
        self.zone = timeZone
    }

    public func timeZone(at date: Date) -> TimeZone { zone }
}
