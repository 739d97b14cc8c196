import PosternKit
import PosternKitTesting
import Testing

@MainActor
struct TypingAheadTests {
    @MainActor
    private final class Log {
        var entries: [String] = []
    }

    private let screen = Screen(viewModel: ViewModel())
    private let log = Log()
    private let gate = AsyncStream.makeStream(of: Void.self)

    /// Enter starts brief work that lasts until the gate opens, and Down is logged.
    private func start() async -> Driver {
        screen.on(.open) { [viewModel = screen.viewModel, log, gate] in
            viewModel.run(isBrief: true) {
                for await _ in gate.stream {}
                log.entries.append("work")
            }
        }
        screen.onMovement { [log] _ in log.entries.append("key") }
        return await Driver(screen: screen)
    }

    @Test func `a key waits for the brief work before it`() async {
        let app = await start()
        app.typeWithoutWaiting(.enter, .down)
        gate.continuation.finish()
        await app.settle()
        #expect(log.entries == ["work", "key"])
    }

    @Test func `work that drags on stops holding keys`() async {
        let app = await start()
        app.application.input.patience = 1
        app.typeWithoutWaiting(.enter, .down)
        await app.wait { log.entries == ["key"] }
        app.typeWithoutWaiting(.down)
        #expect(log.entries == ["key", "key"])
        gate.continuation.finish()
    }

    @Test func `a signal to end is never held`() async {
        let app = await start()
        app.typeWithoutWaiting(.enter, .down)
        app.terminal.send([.end(signal: 1)])
        #expect(app.application.exit == .signal(1) && log.entries == ["key"])
    }
}
