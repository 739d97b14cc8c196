import PosternPresentation

/// Something that happened at the terminal.
public enum InputEvent: Equatable, Sendable {
    case key(Key)
    /// Pasted text, whole, with `\n` for each line break. It must never be taken for keys.
    case paste(String)
    /// A paste of more than ``pasteLimit`` bytes, which has been dropped whole.
    case oversizedPaste
    case mouse(MouseAction, at: Point)
    case resize(Size)
    /// The program must end: a signal asked it to, or the terminal has gone, which is reported as SIGHUP.
    case end(signal: Int32)

    /// The most bytes that a paste may have.
    public static let pasteLimit: Int = 32 << 20
}

/// What the mouse did.
public enum MouseAction: Equatable, Sendable {
    case click, wheelUp, wheelDown
}
