import FoundationEssentials
import Synchronization

/// A server's time, as its replies tell it. A reply from a cache can only be behind, so the latest time counts.
public final class ServerClock: Sendable {
    private struct Reading {
        let date: Date
        let instant: ContinuousClock.Instant

        func time(at later: ContinuousClock.Instant) -> Date { date + (later - instant) / .seconds(1) }
    }

    /// How many seconds the clocks of the computers behind one address may differ by.
    private static let tolerance: Double = 30

    private let latest: Mutex<Reading?> = Mutex(nil)

    public init() {}

    /// Nil until a reply has told the time.
    public var now: Date? { latest.withLock { $0?.time(at: .now) } }

    /// Takes the time from a reply that has just arrived.
    ///
    /// - Returns: How long before `start`, when its request left, the reply was made; nil if it seems to be fresh.
    func read(_ response: HTTPResponse, askedAt start: ContinuousClock.Instant) -> TimeInterval? {
        let arrival = ContinuousClock.now
        let expected = latest.withLock { $0?.time(at: start) }
        if let date = response.date {
            latest.withLock { reading in
                if date > reading?.time(at: arrival) ?? .distantPast { reading = Reading(date: date, instant: arrival) }
            }
            if let lag = expected?.timeIntervalSince(date), lag > Self.tolerance { return lag }
        }
        guard let age = response.headers["Age"].flatMap({ Int($0) }) else { return nil }
        let excess = Double(age) - (arrival - start) / .seconds(1)
        // An age counts whole seconds, so a fresh reply may have one.
        return excess > 1 ? excess : nil
    }
}
