import PosternBindings
import PosternPresentation
import PosternRenderer
import PosternWidgets

/// The run loop: sends input to the top screen, and draws one frame for each batch of input or of changes.
///
///     try await Application(root: AppCoordinator()).run()
@MainActor
public final class Application {
    /// Why the application ended.
    public enum Exit: Equatable, Sendable {
        case quit
        /// A signal ended it. A terminal that closed counts as SIGHUP.
        case signal(Int32)

        /// The exit status that a shell expects.
        public var status: Int32 {
            if case .signal(let number) = self { 128 + number } else { 0 }
        }
    }

    /// The actions that work whatever is on screen.
    static let actions: [Action] = [.quitAnywhere, .suspend, .redraw]

    public let keyMap: KeyMap
    /// Nil until the application has ended.
    public private(set) var exit: Exit?
    package private(set) var needsFrame = false
    let stack = ScreenStack()

    private let root: Coordinator
    private let terminal: any Terminal
    private let theme: Observable<Theme>
    private var watcher: FrameWatcher?
    private var waiter: CheckedContinuation<Exit, Never>?

    /// - Parameter theme: A change to it shows at once.
    public init(
        root: Coordinator, terminal: any Terminal = NcursesTerminal(), keyMap: KeyMap = KeyMap(),
        theme: Observable<Theme> = Observable(.standard)
    ) {
        self.root = root
        self.terminal = terminal
        self.keyMap = keyMap
        self.theme = theme
    }

    /// The screens on the stack, bottom first.
    public var screens: [Screen] { stack.entries.map(\.screen) }

    /// Starts the root coordinator, and returns when the application has ended and the terminal is given back.
    /// Call it once.
    @discardableResult
    public func run() async throws(TerminalError) -> Exit {
        try start()
        if let exit { return exit }
        return await withCheckedContinuation { waiter = $0 }
    }

    /// Closes every screen and ends ``run()``. The application also ends when its last screen goes.
    public func quit() {
        end(.quit)
    }

    /// Lends the terminal to another program, such as an editor, while `body` runs.
    public func withTerminalReleased<Result>(_ body: @MainActor () async throws -> Result) async rethrows -> Result {
        terminal.release()
        defer {
            terminal.restore()
            setNeedsFrame()
        }
        return try await body()
    }

    package func start() throws(TerminalError) {
        try terminal.start { [weak self] in self?.handle($0) }
        stack.onChange = { [weak self] in
            guard let self else { return }
            root.prune(keeping: stack.entries.map(\.owner))
            setNeedsFrame()
        }
        root.start(in: self)
        if let notice = terminal.notice { stack.top?.viewModel.showStatus(notice) }
        drawFrame()
    }

    private func end(_ reason: Exit) {
        guard exit == nil else { return }
        exit = reason
        // Coordinators are not told, as they would answer by showing their next screen.
        stack.onChange = {}
        stack.change { $0 = [] }
        watcher = nil
        terminal.stop()
        waiter?.resume(returning: reason)
        waiter = nil
    }

    // MARK: Input

    private func handle(_ events: [InputEvent]) {
        // Set first, so that what the events change does not schedule a frame of its own.
        needsFrame = true
        var laidOut = stack.top
        for event in events {
            let screen = stack.top
            // A screen learns its size by being drawn, and keys typed ahead for a new one depend on that.
            if screen !== laidOut { _ = render() }
            laidOut = screen
            switch event {
            case .key(let key): press(key)
            case .paste(let text): screen?.paste(text)
            case .mouse(let action, _): screen?.handle(action)
            case .resize: break
            case .end(let signal): end(.signal(signal))
            }
        }
        drawFrame()
    }

    private func press(_ key: Key) {
        switch keyMap.action(for: key, among: Self.actions) {
        case .quitAnywhere: quit()
        case .suspend: terminal.suspend()
        case .redraw: terminal.invalidate()
        default: stack.top?.press(key, keyMap: keyMap)
        }
    }

    // MARK: Frames

    private func setNeedsFrame() {
        guard !needsFrame else { return }
        needsFrame = true
        Task { [weak self] in
            if self?.needsFrame == true { self?.drawFrame() }
        }
    }

    private func drawFrame() {
        needsFrame = false
        if stack.entries.isEmpty { quit() } else { terminal.draw(render()) }
    }

    private func render() -> CellBuffer {
        let watcher = FrameWatcher { [weak self] in self?.setNeedsFrame() }
        self.watcher = watcher
        let frame = CellBuffer(size: terminal.size)
        stack.draw(on: Surface(frame, theme: watcher.watch(theme), watcher: watcher), keyMap: keyMap)
        return frame
    }
}
