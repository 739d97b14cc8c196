import Foundation
import PosternPresentation
import PosternRenderer
import PosternWidgets
import Testing

struct ThemeTests {
    /// The relative luminance, as WCAG defines it, of a colour in the palette's 6x6x6 cube.
    private func luminance(ofCube index: Int) -> Double {
        let levels: [Double] = [0, 95, 135, 175, 215, 255]
        let linear = [index / 36, index / 6 % 6, index % 6].map { pow((levels[$0] / 255 + 0.055) / 1.055, 2.4) }
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    }

    @Test(arguments: [ColorRole.accent, .link, .code, .success, .warning, .error])
    func `the default theme can be read on white and on black`(role: ColorRole) throws {
        let color = Theme.standard.styles[role]?.foreground
        // The first sixteen are whatever the terminal makes of them.
        let number = try #require((16...231).first { color == .palette(UInt8($0)) })
        let brightness = luminance(ofCube: number - 16) + 0.05
        #expect(1.05 / brightness > 3)
        #expect(brightness / 0.05 > 4.5)
    }
}
