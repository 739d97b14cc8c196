import CNcurses
import FoundationEssentials
import PosternPlatform
import PosternPresentation

/// The real terminal on standard input and output. Only one may be started at a time.
///
/// It is given back to the shell on ``stop()``, on `exit` and on a crash. While it is held, what is written to
/// standard error is kept (up to a pipe's capacity) and printed afterwards.
public final class NcursesTerminal: Terminal {
    private struct Session {
        let display: NcursesDisplay
        let settings: TerminalSettings
        let signals: MainQueueSource
        let onInput: @MainActor ([InputEvent]) -> Void
    }

    private var session: Session?
    /// Exists exactly while the terminal is held.
    private var reader: InputReader?

    public var reportsMouse: Bool = false {
        didSet { if reader != nil { send(Self.modes(paste: true, mouse: reportsMouse)) } }
    }

    public init() {}

    public var size: Size { session?.display.size ?? .zero }

    public var notice: String? {
        session?.display.isUnicode == false ? Self.localeNotice : nil
    }

    public func start(onInput: @escaping @MainActor ([InputEvent]) -> Void) throws(TerminalError) {
        guard isatty(STDIN_FILENO) == 1, isatty(STDOUT_FILENO) == 1 else { throw .notATerminal }
        let settings = try TerminalSettings { name in getenv(name).map { String(cString: $0) } }
        // Installed first, because ncurses puts handlers of its own on signals that have none.
        let signalPipe = postern_rescue_install()
        guard signalPipe >= 0 else { throw .system(reason: String(cString: strerror(errno))) }
        do {
            session = Session(
                display: try NcursesDisplay(settings: settings), settings: settings,
                signals: MainQueueSource(reading: signalPipe) { [weak self] in self?.readSignals(from: signalPipe) },
                onInput: onInput)
        } catch {
            postern_rescue_uninstall()
            throw error
        }
        restore()
    }

    public func stop() {
        guard session != nil else { return }
        release()
        session = nil
        postern_rescue_uninstall()
    }

    public func draw(_ frame: CellBuffer) {
        if reader != nil { session?.display.draw(frame) }
    }

    public func copy(_ text: String) {
        if reader != nil { send("\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{7}") }
    }

    public func ring() {
        if reader != nil { send("\u{7}") }
    }

    public func release() {
        guard let session, reader != nil else { return }
        reader = nil
        send(Self.modes(paste: false, mouse: false))
        session.display.leave()
        postern_rescue_disarm()
    }

    public func restore() {
        guard let session, reader == nil else { return }
        postern_rescue_arm(Self.modes(paste: false, mouse: false) + session.display.farewell)
        session.display.enter()
        send(Self.modes(paste: true, mouse: reportsMouse))
        let decoder = InputDecoder(isLinuxConsole: session.settings.isLinuxConsole)
        reader = InputReader(descriptor: STDIN_FILENO, escapeDelay: session.settings.escapeDelay, decoder: decoder) {
            events in
            // The main actor moves between threads, so each batch may be handled on a new one.
            postern_rescue_cover_thread()
            session.onInput(events)
        }
    }

    public func suspend() {
        // When a child program has the terminal, it is the child that must get it back.
        let wasHeld = reader != nil
        release()
        postern_stop_job()
        if wasHeld { restore() }
    }

    public func invalidate() {
        if reader != nil { session?.display.fitWindow() }
    }

    private func readSignals(from descriptor: Int32) {
        var number: UInt8 = 0
        while read(descriptor, &number, 1) == 1 {
            switch Int32(number) {
            case SIGWINCH:
                invalidate()
                session?.onInput([.resize(size)])
            case SIGTSTP:
                suspend()
                session?.onInput([.resize(size)])
            case let signal:
                session?.onInput([.end(signal: signal)])
            }
        }
    }

    private func send(_ sequence: String) {
        postern_write_all(STDOUT_FILENO, sequence, sequence.utf8.count)
    }

    /// Bracketed paste and SGR mouse reports. Terminfo rarely lists them, and terminals without them ignore these.
    private static func modes(paste: Bool, mouse: Bool) -> String {
        [(2004, paste), (1000, mouse), (1006, mouse)].map { "\u{1B}[?\($0)\($1 ? "h" : "l")" }.joined()
    }
}
