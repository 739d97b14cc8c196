import FoundationEssentials
import PosternBindings
import PosternPresentation
import Testing

@MainActor
struct ClockTests {
    @Test func `advancing runs the timers that are due, in order and each at its own time`() {
        let clock = FixedClock(now: Date(timeIntervalSince1970: 0))
        var times: [Double] = []
        let timers = [5, 2, 9, 3].map {
            clock.schedule(after: .seconds($0)) { times.append(clock.now.timeIntervalSince1970) }
        }
        timers[3].cancel()
        clock.advance(by: .seconds(8))
        #expect(times == [2, 5] && clock.now.timeIntervalSince1970 == 8)
        withExtendedLifetime(timers) {}
    }

    @Test(.timeLimit(.minutes(1))) func `the system's timers fire unless they are released`() async {
        let (names, fired) = AsyncStream.makeStream(of: String.self)
        _ = SystemClock().schedule(after: .zero) { fired.yield("released") }
        let timer = SystemClock().schedule(after: .milliseconds(5)) { fired.yield("kept") }
        var iterator = names.makeAsyncIterator()
        #expect(await iterator.next(isolation: #isolation) == "kept")
        timer.cancel()
    }
}
