/// Something with a line of text to show.
public protocol TextPresentable {
    var text: String { get }
    var textStyle: TextStyle { get }
    /// The text as it is drawn. Implement this to mix styles, as highlighting a match does.
    var textSpans: [Span] { get }
}

extension TextPresentable {
    public var textStyle: TextStyle { .plain }
    public var textSpans: [Span] { [Span(text, textStyle)] }
}

/// Something with marks before its text. Keep them the same width in every row, with spaces for absent ones.
public protocol IconPresentable {
    var icon: String { get }
    var iconStyle: TextStyle { get }
    /// The marks as they are drawn. Implement this to give each its own style.
    var iconSpans: [Span] { get }
}

extension IconPresentable {
    public var iconStyle: TextStyle { .accent }
    public var iconSpans: [Span] { [Span(icon, iconStyle)] }
}

/// How an on-or-off state is drawn.
public enum SwitchAppearance: Sendable {
    /// A box before the text.
    case checkbox
    /// "on" or "off" at the end of the row.
    case toggle
}

/// Something that is on or off.
public protocol SwitchPresentable {
    var isOn: Bool { get }
    var switchAppearance: SwitchAppearance { get }
    /// The role that it is drawn in while on.
    var onRole: ColorRole { get }
}

extension SwitchPresentable {
    public var switchAppearance: SwitchAppearance { .checkbox }
    public var onRole: ColorRole { .accent }
}

/// Something that is set to one of several options.
public protocol ChoicePresentable {
    /// The title of the option that is chosen.
    var choice: String { get }
}

/// Something with details in columns at the right of its row.
public protocol ColumnsPresentable {
    /// Left to right. Give every row of a list the same widths and priorities, so that they line up.
    var columns: [Column] { get }
}

/// Something that is typed into.
public protocol TextFieldPresentable {
    /// Shown while nothing is typed.
    var placeholder: String { get }
    /// Whether what is typed is hidden.
    var isSecure: Bool { get }
}

extension TextFieldPresentable {
    public var placeholder: String { "" }
    public var isSecure: Bool { false }
}
