import PosternPresentation
import PosternRenderer

/// Says how each colour role is drawn.
public struct Theme: Equatable, Sendable {
    /// A role that is left out is drawn in the terminal's own colours.
    public var styles: [ColorRole: Style]
    /// Behind everything, and behind each role that has no background of its own.
    public var background: Color

    public init(styles: [ColorRole: Style], background: Color = .default) {
        self.styles = styles
        self.background = background
    }

    /// The terminal's own text and background with one accent. Its colours are of middle brightness, so they can be read
    /// on white and on black. The eight basic ones cannot: many terminals brighten them when they are bold.
    public static let standard: Theme = Theme(styles: [
        .secondary: Style(attributes: .dim),
        .border: Style(attributes: .dim),
        .accent: Style(foreground: .palette(31)),
        .link: Style(foreground: .palette(31), attributes: .underline),
        .code: Style(foreground: .palette(29)),
        .success: Style(foreground: .palette(29)),
        .warning: Style(foreground: .palette(136)),
        .error: Style(foreground: .palette(167)),
    ])

    /// One of the themes that the settings offer.
    public init(_ name: ThemeName) {
        switch name {
        case .terminal: self = .standard
        case .dark:
            self.init(on: 234, text: 253, secondary: 246, border: 244, accent: 80, good: 114, warning: 221, error: 203)
        case .light:
            self.init(on: 231, text: 235, secondary: 242, border: 243, accent: 25, good: 22, warning: 130, error: 160)
        case .highContrast:
            self.init(on: 16, text: 231, secondary: 231, border: 231, accent: 226, good: 46, warning: 226, error: 210)
        }
    }

    /// Each argument is a number in the 256-colour palette.
    private init(
        on background: UInt8, text: UInt8, secondary: UInt8, border: UInt8, accent: UInt8, good: UInt8, warning: UInt8,
        error: UInt8
    ) {
        let numbers: [ColorRole: UInt8] = [
            .primary: text, .secondary: secondary, .border: border, .accent: accent, .link: accent, .code: good,
            .success: good, .warning: warning, .error: error,
        ]
        self.init(styles: numbers.mapValues { Style(foreground: .palette($0)) }, background: .palette(background))
        styles[.link]?.attributes = .underline
    }

    /// The same theme with other foregrounds for some roles.
    public func recolored(_ colors: [ColorRole: Color]) -> Theme {
        var theme = self
        for (role, color) in colors {
            theme.styles[role, default: Style()].foreground = color
            theme.styles[role]?.attributes.remove(.dim)
        }
        return theme
    }
}

extension TextStyle {
    /// Italic, since the high-contrast theme draws secondary text as bright as what is typed.
    static let placeholder: TextStyle = TextStyle(.secondary, .italic)
}
