extension Color {
    private static let hues = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"]

    static let names: [String] = hues + hues.map { "bright-\($0)" } + ["default"]

    /// Reads one of ``names``, a palette number, or `#rrggbb`, which becomes the nearest colour of the palette.
    init?(name: String) {
        if name == "default" {
            self = .default
        } else if let index = Self.names.firstIndex(of: name).map({ UInt8($0) }) ?? UInt8(name) {
            self = .palette(index)
        } else if name.first == "#", name.count == 7, name.dropFirst().allSatisfy(\.isHexDigit),
            let rgb = Int(name.dropFirst(), radix: 16)
        {
            // The palette's cube has six levels of each: 0, then 95 to 255 in steps of 40.
            let levels = [rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF].map { $0 < 48 ? 0 : max(($0 - 35) / 40, 1) }
            self = .palette(UInt8(16 + levels.reduce(0) { $0 * 6 + $1 }))
        } else {
            return nil
        }
    }
}
