/// Where a window of rows is read from.
public enum ListStart<Place: Hashable & Sendable>: Hashable, Sendable {
    case top
    case bottom
    case after(Place)
    case before(Place)

    /// Whether the rows are read towards the top of the list.
    public var isBackwards: Bool {
        switch self {
        case .top, .after: false
        case .bottom, .before: true
        }
    }

    /// Nil at either end of the list.
    public var place: Place? {
        switch self {
        case .top, .bottom: nil
        case .after(let place), .before(let place): place
        }
    }
}
