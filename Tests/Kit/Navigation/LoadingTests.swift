import PosternKit
import PosternKitTesting
import Testing

@MainActor
struct LoadingTests {
    private let text = MutableObservable("Before")
    private let screen: Screen
    private let gate = AsyncStream.makeStream(of: Void.self)

    /// Enter empties the screen, and fills it again once the gate opens.
    init() {
        screen = Screen(viewModel: ViewModel(), content: Label(text))
        screen.on(.open) { [viewModel = screen.viewModel, text, gate] in
            text.value = ""
            let delay = viewModel.delayNextFrame()
            viewModel.run {
                for await _ in gate.stream {}
                text.value = "After"
                delay.cancel()
            }
        }
    }

    @Test func `the frame waits for what the screen is to show`() async {
        let app = await Driver(screen: screen)
        app.typeWithoutWaiting(.enter)
        #expect(app.screen.contains("Before"))
        gate.continuation.finish()
        await app.settle()
        #expect(app.screen.contains("After"))
    }

    @Test func `work that drags on stops holding the frame`() async {
        let app = await Driver(screen: screen)
        app.typeWithoutWaiting(.enter)
        await app.wait { !app.screen.contains("Before") }
        #expect(!app.screen.contains("After"))
        gate.continuation.finish()
    }

    @Test func `work says how far it has come`() async {
        let app = await Driver(screen: screen)
        let task = screen.viewModel.run("Copying") { for await _ in gate.stream {} }
        screen.viewModel.setActivity("Copying 2 of 5", of: task)
        await app.wait { app.screen.contains("Copying 2 of 5…") }
        gate.continuation.finish()
        await app.settle()
        #expect(!app.screen.contains("Copying"))
    }
}
