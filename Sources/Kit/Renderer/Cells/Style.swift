import PosternPresentation

extension Color {
    /// The number that a terminal with `count` colours knows it by, where -1 is the default.
    func number(among count: Int) -> Int {
        guard case .palette(let index) = self else { return -1 }
        switch Int(index) {
        case let index where index < count: return index
        case let bright where bright < 16: return bright % 8
        case let grey where grey >= 232: return grey < 244 ? 0 : 7
        case let mixed:
            // A 6x6x6 cube of red, green and blue; the eight basic colours have one bit for each.
            let (red, green, blue) = ((mixed - 16) / 36, (mixed - 16) / 6 % 6, (mixed - 16) % 6)
            if red == green, green == blue { return red < 3 ? 0 : 7 }
            // The hue is kept, so that a dark colour does not become black.
            let half = max(red, green, blue) / 2
            return (red > half ? 1 : 0) + (green > half ? 2 : 0) + (blue > half ? 4 : 0)
        }
    }
}

/// How a cell is drawn.
public struct Style: Hashable, Sendable {
    public var foreground: Color
    public var background: Color
    public var attributes: TextAttributes

    public init(foreground: Color = .default, background: Color = .default, attributes: TextAttributes = []) {
        self.foreground = foreground
        self.background = background
        self.attributes = attributes
    }
}
