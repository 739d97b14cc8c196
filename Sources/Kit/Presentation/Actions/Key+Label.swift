extension Key {
    /// The key as hints and help show it.
    public var label: String {
        switch self {
        case .up: "↑"
        case .down: "↓"
        case .left: "←"
        case .right: "→"
        case .pageUp: "PgUp"
        case .pageDown: "PgDn"
        case .backTab: "Shift-Tab"
        case .control(let character): "Ctrl-\(character.uppercased())"
        case .character(let character) where self != .space: String(character)
        default: description.prefix(1).uppercased() + description.dropFirst()
        }
    }
}
