import PosternKit
import Testing

/// Runs an application on a terminal in memory, types at it and reads its screen.
///
///     let app = await Driver(root: AppCoordinator(), columns: 60, rows: 16)
///     await app.type("sam", .tab, "secret", .enter)
///     #expect(app.screen.contains("Welcome"))
@MainActor
public final class Driver {
    public let application: Application
    public let terminal: MemoryTerminal
    /// How long any wait may last before it fails the test.
    public var timeout: Duration = .seconds(120)

    /// Starts `root`, and waits for the work that its first screen begins.
    public init(
        root: Coordinator, columns: Int = 80, rows: Int = 24, settings: Settings = Settings(),
        configuration: Configuration = Configuration(),
        theme: Observable<Theme>? = nil, sourceLocation: SourceLocation = #_sourceLocation
    ) async {
        terminal = MemoryTerminal(size: Size(width: columns, height: rows))
        application = Application(
            root: root, terminal: terminal, settings: settings, configuration: configuration, theme: theme)
        // A busy machine must not change what keys that are typed ahead do.
        application.input.patience = 10_000
        // What a test sees must not depend on how fast the machine is.
        application.input.patience = Int(timeout / .milliseconds(1))
        #expect(throws: Never.self, sourceLocation: sourceLocation) { try application.start() }
        await settle(sourceLocation: sourceLocation)
    }

    /// Shows a single screen.
    public convenience init(screen: Screen, columns: Int = 80, rows: Int = 24) async {
        await self.init(root: SingleScreenCoordinator(screen), columns: columns, rows: rows)
    }

    // MARK: Reading

    /// Each row of the last frame, without trailing spaces.
    public var lines: [String] { terminal.frame.lines }

    /// The last frame as one text.
    public var screen: String { lines.joined(separator: "\n") }

    /// The names of the screens on the stack, bottom first.
    public var stack: [String] { application.screens.map(\.name) }

    /// Where the cursor shows, if it does.
    public var cursor: Point? { terminal.frame.cursor }

    /// How a cell of the last frame is drawn, or nil outside it.
    public func style(x: Int, y: Int) -> Style? {
        terminal.frame.style(at: Point(x: x, y: y))
    }

    // MARK: Input

    /// Types one key at a time, waiting after each for the work that it started.
    public func type(_ keystrokes: Keystrokes..., sourceLocation: SourceLocation = #_sourceLocation) async {
        for key in keystrokes.flatMap(\.keys) { await send(.key(key), sourceLocation: sourceLocation) }
    }

    /// Types the keys as one batch and returns with its frame drawn, so that a test can see work in progress.
    public func typeWithoutWaiting(_ keystrokes: Keystrokes...) {
        terminal.send(keystrokes.flatMap(\.keys).map(InputEvent.key))
    }

    /// Pastes `text`, and waits for the work that it started.
    public func paste(_ text: String, sourceLocation: SourceLocation = #_sourceLocation) async {
        await send(.paste(text), sourceLocation: sourceLocation)
    }

    /// Clicks on the first place where the screen shows `text`, and fails the test if there is none.
    public func click(on text: String, sourceLocation: SourceLocation = #_sourceLocation) async {
        for (y, line) in lines.enumerated() {
            guard let range = line.firstRange(of: text) else { continue }
            let point = Point(x: line[..<range.lowerBound].cellWidth, y: y)
            return await send(.mouse(.click, at: point), sourceLocation: sourceLocation)
        }
        Issue.record("There is no \(text) to click on. The screen shows:\n\(screen)", sourceLocation: sourceLocation)
    }

    /// Changes the terminal's size, and waits for the frame.
    public func resize(columns: Int, rows: Int, sourceLocation: SourceLocation = #_sourceLocation) async {
        await send(.resize(Size(width: columns, height: rows)), sourceLocation: sourceLocation)
    }

    /// Sends any event, and waits for the work that it started.
    public func send(_ event: InputEvent, sourceLocation: SourceLocation = #_sourceLocation) async {
        let earlier = runningTasks
        terminal.send([event])
        await wait(until: { runningTasks.isSubset(of: earlier) }, sourceLocation: sourceLocation)
    }

    // MARK: Waiting

    /// Waits until no screen's view model has work running and the frame is up to date.
    public func settle(sourceLocation: SourceLocation = #_sourceLocation) async {
        await wait(until: { runningTasks.isEmpty }, sourceLocation: sourceLocation)
    }

    /// Waits until the frame is up to date and `condition` holds, and fails the test if that takes too long.
    public func wait(until condition: () -> Bool, sourceLocation: SourceLocation = #_sourceLocation) async {
        let deadline = ContinuousClock.now + timeout
        var turns = 0
        while application.needsFrame || !application.input.isEmpty || !condition() {
            // Other tests share the main actor and can use up the time, so the app is also owed some turns on it.
            turns += 1
            guard ContinuousClock.now < deadline || turns < 500 else {
                Issue.record("Gave up waiting. The screen shows:\n\(screen)", sourceLocation: sourceLocation)
                return
            }
            do {
                try await Task.sleep(for: .milliseconds(1))
            } catch {
                Issue.record(error, sourceLocation: sourceLocation)
                return
            }
        }
    }

    /// Work that waits for an alert to be answered counts as done until it is.
    private var runningTasks: Set<Task<Void, Never>> {
        let viewModels = application.screens.map(\.viewModel)
        return viewModels.contains(where: \.isAwaitingChoice) ? [] : Set(viewModels.flatMap(\.runningTasks))
    }
}

private final class SingleScreenCoordinator: Coordinator {
    private let screen: Screen

    init(_ screen: Screen) {
        self.screen = screen
    }

    override func start() {
        setRoot(screen)
    }
}
