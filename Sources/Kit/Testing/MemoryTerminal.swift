import PosternKit

/// A terminal that keeps its last frame in memory and takes its input from a test.
public final class MemoryTerminal: Terminal {
    public private(set) var size: Size
    public let notice: String? = nil
    public var reportsMouse: Bool = false

    /// The last frame drawn.
    public private(set) var frame: CellBuffer
    /// How many frames have been drawn.
    public private(set) var frameCount: Int = 0
    /// Whether the application has the terminal, having neither released nor stopped it.
    public private(set) var isHeld: Bool = false
    /// How many times the application has suspended itself.
    public private(set) var suspensionCount: Int = 0

    /// How many times the bell has rung.
    public private(set) var bellCount: Int = 0
    /// What was last copied.
    public private(set) var clipboard: String?
    private var onInput: (@MainActor ([InputEvent]) -> Void)?

    public init(size: Size) {
        self.size = size
        frame = CellBuffer(size: size)
    }

    /// Delivers `events` as one batch.
    public func send(_ events: [InputEvent]) {
        for case .resize(let newSize) in events { size = newSize }
        onInput?(events)
    }

    public func start(onInput: @escaping @MainActor ([InputEvent]) -> Void) {
        self.onInput = onInput
        restore()
    }

    public func stop() {
        onInput = nil
        release()
    }

    public func draw(_ frame: CellBuffer) {
        guard isHeld else { return }
        self.frame = frame
        frameCount += 1
    }

    public func copy(_ text: String) { clipboard = text }

    public func ring() { bellCount += 1 }

    public func release() {
        isHeld = false
    }

    public func restore() {
        isHeld = onInput != nil
    }

    public func suspend() {
        suspensionCount += 1
    }

    public func invalidate() {
        frame = CellBuffer(size: size)
    }
}
