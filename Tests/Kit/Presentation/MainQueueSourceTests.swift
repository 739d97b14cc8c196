import Glibc
import PosternPresentation
import Testing

@MainActor
struct MainQueueSourceTests {
    /// The race in Dispatch that this guards against is narrow, so it takes many rounds to meet it.
    @Test(.timeLimit(.minutes(2)))
    func `a descriptor that hangs up is reported, and never crashes the program`() async throws {
        for _ in 0..<50_000 {
            var ends: [Int32] = [0, 0]
            try #require(pipe(&ends) == 0)
            let (calls, continuation) = AsyncStream<Void>.makeStream()
            let source = MainQueueSource(reading: ends[0]) { continuation.yield() }
            close(ends[1])
            var iterator = calls.makeAsyncIterator()
            try #require(await iterator.next(isolation: #isolation) != nil)
            withExtendedLifetime(source) {}
            close(ends[0])
        }
    }
}
