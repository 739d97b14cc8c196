/// A colour from the terminal's palette. One that the terminal lacks is drawn as the nearest that it has.
public enum Color: Hashable, Sendable {
    /// The terminal's own foreground or background.
    case `default`
    case palette(UInt8)

    public static let black: Color = .palette(0)
    public static let red: Color = .palette(1)
    public static let green: Color = .palette(2)
    public static let yellow: Color = .palette(3)
    public static let blue: Color = .palette(4)
    public static let magenta: Color = .palette(5)
    public static let cyan: Color = .palette(6)
    public static let white: Color = .palette(7)
}
