/// What a piece of text means. The theme decides how each role looks.
public enum ColorRole: String, CaseIterable, Sendable {
    case primary, secondary, accent, success, warning, error, link, code, border
}

/// Ways to draw text that do not depend on colour.
public struct TextAttributes: OptionSet, Hashable, Sendable {
    public let rawValue: UInt8

    public init(rawValue: UInt8) {
        self.rawValue = rawValue
    }

    public static let bold: TextAttributes = TextAttributes(rawValue: 1 << 0)
    public static let italic: TextAttributes = TextAttributes(rawValue: 1 << 1)
    public static let underline: TextAttributes = TextAttributes(rawValue: 1 << 2)
    public static let dim: TextAttributes = TextAttributes(rawValue: 1 << 3)
    /// Dim, and struck through as well on a terminal that can do that.
    public static let strike: TextAttributes = TextAttributes(rawValue: 1 << 4)
    public static let reverse: TextAttributes = TextAttributes(rawValue: 1 << 5)
}

/// How a view model wants text to look, with no colour named.
public struct TextStyle: Hashable, Sendable {
    public var role: ColorRole
    public var attributes: TextAttributes
    /// Where the text leads. A terminal that has hyperlinks is told, if this is an http, https or mailto address.
    public var link: String?

    public init(_ role: ColorRole = .primary, _ attributes: TextAttributes = []) {
        self.role = role
        self.attributes = attributes
    }

    public static let plain: TextStyle = TextStyle()
    public static let strong: TextStyle = TextStyle(.primary, .bold)
    public static let secondary: TextStyle = TextStyle(.secondary)
    public static let accent: TextStyle = TextStyle(.accent)
    public static let heading: TextStyle = TextStyle(.accent, .bold)

    /// The same style with more attributes.
    public func adding(_ attributes: TextAttributes) -> TextStyle {
        var style = self
        style.attributes.formUnion(attributes)
        return style
    }

    /// The same style, for text that leads to `link`.
    public func linking(to link: String?) -> TextStyle {
        var style = self
        style.link = link
        return style
    }
}
