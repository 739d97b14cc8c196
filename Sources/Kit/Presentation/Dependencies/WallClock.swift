import Dispatch
import FoundationEssentials
import PosternBindings
import PosternPlatform

/// The date, the local time zone and timers, so that tests can control all three.
public protocol WallClock: Sendable {
    var now: Date { get }

    /// The local offset from UTC at `date`. It is good for that moment only: it knows nothing of summer time.
    func timeZone(at date: Date) -> TimeZone

    /// Runs `action` once after `delay`, unless the subscription is released first. Nothing wakes meanwhile.
    @MainActor func schedule(after delay: Duration, _ action: @escaping @MainActor () -> Void) -> Subscription
    /// Runs `action` once when the clock shows `date`, even if it is set, or the computer sleeps, meanwhile.
    @MainActor func schedule(at date: Date, _ action: @escaping @MainActor () -> Void) -> Subscription
}

extension WallClock {
    /// This serves for a clock that is never set.
    @MainActor
    public func schedule(at date: Date, _ action: @escaping @MainActor () -> Void) -> Subscription {
        schedule(after: .seconds(date.timeIntervalSince(now)), action)
    }
}

/// The real time, in the zone that `TZ` or the system names.
public struct SystemClock: WallClock {
    public init() {
        tzset()
    }

    /// Reading it also takes in a change of the system's time zone, which `localtime_r` alone never notices.
    public var now: Date {
        tzset()
        return Date()
    }

    public func timeZone(at date: Date) -> TimeZone {
        // FoundationEssentials has no zone database, so the C library is asked.
        var parts = tm()
        guard var seconds = time_t(exactly: date.timeIntervalSince1970.rounded(.down)),
            localtime_r(&seconds, &parts) != nil
        else { return .gmt }
        return TimeZone(secondsFromGMT: parts.tm_gmtoff) ?? .gmt
    }

    @MainActor
    public func schedule(after delay: Duration, _ action: @escaping @MainActor () -> Void) -> Subscription {
        let century = Duration.seconds(100 * 365 * 86400)
        let milliseconds = Int((min(max(delay, .zero), century) / .milliseconds(1)).rounded(.up))
        return Subscription(retaining: [
            MainQueueSource(afterMilliseconds: milliseconds, repeats: false, handler: action)
        ])
    }

    @MainActor
    public func schedule(at date: Date, _ action: @escaping @MainActor () -> Void) -> Subscription {
        // Dispatch counts nanoseconds in 62 bits, which last until the year 2116.
        let seconds = min(max(date.timeIntervalSince1970, 1), 4_500_000_000)
        let moment = timespec(tv_sec: time_t(seconds), tv_nsec: Int(seconds.truncatingRemainder(dividingBy: 1) * 1e9))
        return Subscription(retaining: [MainQueueSource(at: DispatchWallTime(timespec: moment), handler: action)])
    }
}
