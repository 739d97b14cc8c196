import PosternKit

/// Text or a key for a driver to type. A string literal types each of its characters.
public struct Keystrokes: Sendable, ExpressibleByStringInterpolation {
    let keys: [Key]

    public init(stringLiteral text: String) {
        keys = text.map(Key.character)
    }

    private init(keys: [Key]) {
        self.keys = keys
    }

    /// Any key, pressed so many times.
    public static func key(_ key: Key, times: Int = 1) -> Keystrokes {
        Keystrokes(keys: Array(repeating: key, count: times))
    }

    /// Ctrl with a lowercase letter.
    public static func control(_ character: Character) -> Keystrokes { key(.control(character)) }

    public static let enter: Keystrokes = key(.enter)
    public static let tab: Keystrokes = key(.tab)
    public static let backTab: Keystrokes = key(.backTab)
    public static let escape: Keystrokes = key(.escape)
    public static let space: Keystrokes = key(.space)
    public static let backspace: Keystrokes = key(.backspace)
    public static let delete: Keystrokes = key(.delete)
    public static let up: Keystrokes = key(.up)
    public static let down: Keystrokes = key(.down)
    public static let left: Keystrokes = key(.left)
    public static let right: Keystrokes = key(.right)
    public static let home: Keystrokes = key(.home)
    public static let end: Keystrokes = key(.end)
    public static let pageUp: Keystrokes = key(.pageUp)
    public static let pageDown: Keystrokes = key(.pageDown)
}
