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

    /// The terminal's own colours with one accent. It suits light and dark terminals, and those with eight colours.
    public static let standard: Theme = Theme(styles: [
        .secondary: Style(attributes: .dim),
        .border: Style(attributes: .dim),
        .accent: Style(foreground: .cyan),
        .link: Style(foreground: .cyan, attributes: .underline),
        .code: Style(foreground: .green),
        .success: Style(foreground: .green),
        .warning: Style(foreground: .yellow),
        .error: Style(foreground: .red),
    ])

    public func style(for text: TextStyle) -> Style {
        var style = styles[text.role] ?? Style()
        style.attributes.formUnion(text.attributes)
        if style.background == .default { style.background = background }
        return style
    }
}
