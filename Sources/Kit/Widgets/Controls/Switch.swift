import PosternBindings
import PosternPresentation

/// A labelled checkbox that Space turns on and off.
public final class Switch: Control {
    private struct State: SwitchPresentable {
        let isOn: Bool
    }

    /// Bind this both ways to a view model.
    public let isOn: MutableObservable<Bool> = MutableObservable(false)
    public var isFocused: Bool = false
    public var onFocusRequest: (@MainActor () -> Void)?

    private let title: String

    public init(_ title: String) {
        self.title = title
    }

    public func accepts(_ key: Key) -> Bool {
        key == .space
    }

    public func press(_ key: Key) {
        isOn.value.toggle()
    }

    public func draw(on surface: Surface) {
        var box = State(isOn: surface.watch(isOn)).switchSpan
        if isFocused { box.style = TextStyle(.accent, [.reverse, .bold]) }
        let width = surface.write([box, " ", Span(title, isFocused ? .strong : .plain)])
        surface.region(width: width, height: 1).onClick { [self] _ in
            onFocusRequest?()
            press(.space)
        }
    }
}

extension SwitchPresentable {
    /// The state as it is drawn, which differs in more than colour.
    var switchSpan: Span {
        let text =
            switch switchAppearance {
            case .checkbox: isOn ? "[✓]" : "[ ]"
            case .toggle: isOn ? "● on " : "○ off"
            }
        return Span(text, isOn ? TextStyle(onRole) : .secondary)
    }
}
