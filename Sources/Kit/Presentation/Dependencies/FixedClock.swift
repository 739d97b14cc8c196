import FoundationEssentials
import PosternBindings
import Synchronization

/// A clock for tests, which stands still until it is advanced.
public final class FixedClock: WallClock {
    private final class Job {
        let action: @MainActor () -> Void

        init(_ action: @escaping @MainActor () -> Void) { self.action = action }
    }

    /// The subscription owns the job, so releasing it cancels the timer.
    private struct Timer {
        let due: Date
        weak var job: Job?
    }

    private let date: Mutex<Date>
    private let zone: TimeZone
    @MainActor private var timers: [Timer] = []

    public init(now: Date, timeZone: TimeZone = .gmt) {
        date = Mutex(now)
        zone = timeZone
    }

    public var now: Date { date.withLock { $0 } }

    public func timeZone(at date: Date) -> TimeZone { zone }

    @MainActor
    public func schedule(after delay: Duration, _ action: @escaping @MainActor () -> Void) -> Subscription {
        let job = Job(action)
        timers.append(Timer(due: now + max(delay, .zero) / .seconds(1), job: job))
        return Subscription(retaining: [job])
    }

    /// Moves time on, running each timer at its own moment, including those that the timers set.
    @MainActor
    public func advance(by duration: Duration) {
        let end = now + duration / .seconds(1)
        while let next = timers.indices.min(by: { timers[$0].due < timers[$1].due }), timers[next].due <= end {
            let timer = timers.remove(at: next)
            date.withLock { [due = timer.due] in $0 = due }
            timer.job?.action()
        }
        date.withLock { $0 = end }
    }
}
