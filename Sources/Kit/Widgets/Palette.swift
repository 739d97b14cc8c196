import PosternPresentation
import PosternRenderer

/// A theme's styles in the order of the roles. A frame looks up hundreds, and a dictionary would hash a name for each.
struct Palette {
    private let styles: [Style]

    init(_ theme: Theme) {
        styles = ColorRole.allCases.sorted { $0.position < $1.position }.map { role in
            var style = theme.styles[role] ?? Style()
            if style.background == .default { style.background = theme.background }
            return style
        }
    }

    private init(styles: [Style]) {
        self.styles = styles
    }

    /// Draws every role as secondary.
    var dimmed: Palette { Palette(styles: styles.map { _ in style(for: .secondary) }) }

    func style(for text: TextStyle) -> Style {
        var style = styles[text.role.position]
        style.attributes.formUnion(text.attributes)
        return style
    }
}

extension ColorRole {
    /// From 0, with no gaps.
    fileprivate var position: Int {
        switch self {
        case .primary: 0
        case .secondary: 1
        case .accent: 2
        case .success: 3
        case .warning: 4
        case .error: 5
        case .link: 6
        case .code: 7
        case .border: 8
        }
    }
}
