/// A way to move through a list or a text.
public enum Movement: CaseIterable, Sendable {
    case up, down, pageUp, pageDown, start, end

    /// The action that asks for it.
    public var action: Action {
        switch self {
        case .up: .moveUp
        case .down: .moveDown
        case .pageUp: .pageUp
        case .pageDown: .pageDown
        case .start: .moveToStart
        case .end: .moveToEnd
        }
    }
}
