/// Where frames go and input comes from.
@MainActor
public protocol Terminal: AnyObject {
    var size: Size { get }
    /// Something that the person should be told about this terminal, known once it has started.
    var notice: String? { get }
    /// Whether mouse events are sent. Off at first, since it takes away the terminal's own text selection.
    var reportsMouse: Bool { get set }

    /// Takes over the terminal, and calls `onInput` with each batch of events until ``stop()``.
    func start(onInput: @escaping @MainActor ([InputEvent]) -> Void) throws(TerminalError)
    /// Gives the terminal back for good.
    func stop()

    /// Shows a frame. Does nothing while the terminal is released.
    func draw(_ frame: CellBuffer)

    /// Offers `text` to the clipboard of whoever is at the terminal.
    func copy(_ text: String)
    /// Rings the bell, which tmux and most window managers also show on a window that is out of sight.
    func ring()

    /// Leaves the terminal as the shell had it, and stops reading from it, so that another program can run.
    func release()
    /// Takes the terminal back after ``release()``. The next frame is drawn in full.
    func restore()
    /// Stops the job as Ctrl-Z does in a shell, and returns with the terminal restored when it is continued.
    func suspend()
    /// Makes the next frame be drawn in full, for when something else has written on the screen.
    func invalidate()
}

extension Terminal {
    /// A terminal need not have a bell.
    public func ring() {}
}

/// Why a terminal cannot be used. Each description says what to do about it.
public enum TerminalError: Error, Equatable, CustomStringConvertible {
    case notATerminal
    /// `TERM` is unset, or names a terminal that cannot move its cursor.
    case unusableType(String?)
    case system(reason: String)

    public var description: String {
        switch self {
        case .notATerminal:
            "Standard input and output must be a terminal. Run this in one, with no pipe or redirection."
        case .unusableType(nil):
            "TERM is not set. Set it to your terminal's type, for example: export TERM=xterm-256color"
        case .unusableType(let name?):
            "A terminal of type \(name) cannot show full screens. Set another, for example: export TERM=xterm-256color"
        case .system(let reason):
            "The terminal could not be set up: \(reason). Close some programs and try again."
        }
    }
}
