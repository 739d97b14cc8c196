import PosternPresentation

/// Something that draws itself in the space it is given, which may be none at all.
///
/// A view reads observables through ``Surface/watch(_:)``, and that is all it takes to be drawn again when they change.
@MainActor
public protocol View {
    func draw(on surface: Surface)
}

/// A view that is offered input before the screen's actions are, while it has the focus.
@MainActor
public protocol Control: View, AnyObject {
    /// Whether to draw as the control that has the focus.
    var isFocused: Bool { get set }

    /// Called when the control is clicked, before it acts on the click.
    var onFocusRequest: (@MainActor () -> Void)? { get set }

    /// Whether the control uses `key`, which then runs no action and is not hinted as running one.
    func accepts(_ key: Key) -> Bool
    /// Acts on a key that it accepts.
    func press(_ key: Key)
    func paste(_ text: String)

    /// The control's own keys, for the help screen to list.
    var usage: [Action] { get }
}

extension Control {
    /// Only controls that take text have a use for a paste.
    public func paste(_ text: String) {}

    public var usage: [Action] { [] }
}
