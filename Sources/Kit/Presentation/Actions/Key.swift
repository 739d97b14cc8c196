/// One key press. A character literal is the key that types it.
public enum Key: Hashable, Sendable {
    case character(Character)
    /// Ctrl with a lowercase letter or a symbol.
    case control(Character)
    case alt(Character)
    case function(Int)
    case enter, tab, backTab, escape, backspace, delete, insert
    case up, down, left, right, home, end, pageUp, pageDown

    public static let space: Key = .character(" ")
}

extension Key: ExpressibleByExtendedGraphemeClusterLiteral {
    public init(extendedGraphemeClusterLiteral character: Character) {
        self = .character(character)
    }
}

extension Key: LosslessStringConvertible {
    static let names: [Key: String] = [
        .enter: "enter", .tab: "tab", .backTab: "shift-tab", .escape: "esc", .backspace: "backspace",
        .delete: "delete", .insert: "insert", .up: "up", .down: "down", .left: "left", .right: "right",
        .home: "home", .end: "end", .pageUp: "pgup", .pageDown: "pgdn", .space: "space",
    ]

    /// Reads a name such as `G`, `pgdn`, `ctrl-r`, `alt-b` or `f5`. Case matters only in the character typed.
    public init?(_ name: String) {
        let lowercased = name.lowercased()
        if name.count == 1, let character = name.first {
            self = .character(character)
        } else if let named = Self.names.first(where: { $0.value == lowercased }) {
            self = named.key
        } else if let character = lowercased.last, lowercased.dropLast() == "ctrl-" {
            self = .control(character)
        } else if let character = name.last, lowercased.dropLast() == "alt-" {
            self = .alt(character)
        } else if lowercased.first == "f", let number = Int(name.dropFirst()), (1...12).contains(number) {
            self = .function(number)
        } else {
            return nil
        }
    }

    /// The name that ``init(_:)`` reads.
    public var description: String {
        switch self {
        case .character(let character) where self != .space: String(character)
        case .control(let character): "ctrl-\(character)"
        case .alt(let character): "alt-\(character)"
        case .function(let number): "f\(number)"
        default: Self.names[self, default: ""]
        }
    }
}
