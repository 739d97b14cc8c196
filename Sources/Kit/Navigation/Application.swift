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

    /// Nil until the application has ended.
    public private(set) var exit: Exit?
    package private(set) var needsFrame = false
    package let input: InputQueue = InputQueue()
    let stack = ScreenStack()

    private let root: Coordinator
    private let terminal: any Terminal
    private let settings: Settings
    private let configuration: Configuration
    private let theme: Observable<Theme>
    private let subscriptions = SubscriptionBag()
    private var watcher: FrameWatcher?
    private var frames = FramePool()
    private let frameDelay = FrameDelay()
    /// The top screen as of the last rendering.
    private weak var laidOut: Screen?
    private var waiter: CheckedContinuation<Exit, Never>?

    /// - Parameters:
    ///   - settings: Its theme and mouse settings are followed, and its problems raised as alerts.
    ///   - configuration: Its keys and colours are used, and its problem raised as an alert.
    ///   - theme: Used in the place of the theme that the settings name. A change to it shows at once.
    public init(
        root: Coordinator,
        terminal: any Terminal = NcursesTerminal(),
        settings: Settings = Settings(),
        configuration: Configuration = Configuration(),
        theme: Observable<Theme>? = nil
    ) {
        self.root = root
        self.terminal = terminal
        self.settings = settings
        self.configuration = configuration
        self.theme = (theme ?? settings.observable(.theme).map(Theme.init)).map { $0.recolored(configuration.colors) }
    }

    /// The keys in use.
    public var keyMap: KeyMap { configuration.keyMap }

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

    /// Puts `text` on the clipboard of the person's terminal, by OSC 52. Not every terminal allows it, and none says.
    public func copy(_ text: String) { terminal.copy(text) }

    /// Rings the terminal's bell.
    public func ring() { terminal.ring() }

    /// Rings the bell, and says why on whichever screen is in front.
    public func ring(saying message: String) {
        ring()
        screens.last?.viewModel.showStatus(message)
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
        input.onReady = { [weak self] in self?.handle([]) }
        frameDelay.onEnd = { [weak self] in self?.drawFrameIfNeeded() }
        stack.onChange = { [weak self] in
            guard let self else { return }
            root.prune(keeping: stack.entries.map(\.owner))
            setNeedsFrame()
        }
        root.start(in: self)
        if let notice = terminal.notice { stack.top?.viewModel.showStatus(notice) }
        settings.observable(.mouse).observe { [terminal] in terminal.reportsMouse = $0 }.store(in: subscriptions)
        report(configuration.problem, title: "Mistake in the configuration")
        settings.$problem.observe { [weak self] in self?.report($0, title: "Settings") }.store(in: subscriptions)
        drawFrame()
    }

    private func report(_ problem: String?, title: String) {
        if let problem { stack.top?.viewModel.present(Alert(title: title, message: problem)) }
    }

    private func end(_ reason: Exit) {
        guard exit == nil else { return }
        exit = reason
        // Coordinators are not told, as they would answer by showing their next screen.
        stack.onChange = {}
        stack.change { $0 = [] }
        watcher = nil
        subscriptions.removeAll()
        terminal.stop()
        waiter?.resume(returning: reason)
        waiter = nil
    }

    // MARK: Input

    private func handle(_ events: [InputEvent]) {
        // Set first, so that what the events change does not schedule a frame of its own.
        needsFrame = true
        input.append(events)
        while let event = input.next(for: stack.top?.viewModel) {
            let screen = stack.top
            // A screen learns its size by being drawn, and keys typed ahead for a new one depend on that.
            if screen !== laidOut { _ = render() }
            switch event {
            case .key(let key): press(key)
            case .paste(let text): screen?.paste(text)
            case .oversizedPaste:
                report("It is over \(InputEvent.pasteLimit >> 20) MB. Paste it in parts.", title: "Nothing was pasted")
            case .mouse(.click, let point): click(at: point)
            case .mouse(let wheel, _): screen?.scroll(wheel == .wheelUp ? .up : .down)
            case .resize: break
            case .end(let signal): end(.signal(signal))
            }
        }
        drawFrame()
    }

    private func press(_ key: Key) {
        if let action = keyMap.action(for: key, among: Self.actions) {
            perform(action)
        } else {
            stack.top?.press(key, keyMap: keyMap)
        }
    }

    private func click(at point: Point) {
        // Earlier events of the batch may have moved what was drawn.
        _ = render()
        stack.top?.viewModel.showStatus(nil)
        if let action = watcher?.click(at: point) { perform(action) }
    }

    func perform(_ action: Action) {
        switch action.name {
        case Action.quitAnywhere.name: quit()
        case Action.suspend.name: terminal.suspend()
        case Action.redraw.name: terminal.invalidate()
        default: stack.top?.perform(action)
        }
    }

    // MARK: Frames

    private func setNeedsFrame() {
        guard !needsFrame else { return }
        needsFrame = true
        Task { [weak self] in self?.drawFrameIfNeeded() }
    }

    private func drawFrameIfNeeded() {
        if needsFrame { drawFrame() }
    }

    private func drawFrame() {
        needsFrame = frameDelay.waits(for: stack.top?.viewModel)
        guard !needsFrame else { return }
        if stack.entries.isEmpty { quit() } else { terminal.draw(render()) }
    }

    private func render() -> CellBuffer {
        let watcher = FrameWatcher { [weak self] in self?.setNeedsFrame() }
        self.watcher = watcher
        laidOut = stack.top
        let frame = frames.next(size: terminal.size)
        stack.draw(on: Surface(frame, theme: watcher.watch(theme), watcher: watcher), keyMap: keyMap)
        return frame
    }
}
