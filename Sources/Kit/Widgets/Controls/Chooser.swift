import PosternBindings
import PosternPresentation
import PosternRenderer

/// Steps through a few titles with Left, Right and Space.
public final class Chooser: Control {
    /// The title that is chosen. Bind it both ways to a view model.
    public let choice: MutableObservable<String>
    public var isFocused: Bool = false
    public var onFocusRequest: (@MainActor () -> Void)?
    private let titles: [String]

    public init(_ titles: [String]) {
        self.titles = titles
        choice = MutableObservable(titles.first ?? "")
    }

    public var usage: [Action] {
        [
            Action("previous-choice", keys: [.left], help: "Choose the one before", hint: "change", context: "Forms"),
            Action("next-choice", keys: [.right, .space], help: "Choose the next", hint: "change", context: "Forms"),
        ]
    }

    public func accepts(_ key: Key) -> Bool { key == .left || key == .right || key == .space }

    public func press(_ key: Key) {
        let order = key == .left ? titles.reversed() : titles
        choice.value = order.drop { $0 != choice.value }.dropFirst().first ?? order.first ?? choice.value
    }

    public func draw(on surface: Surface) {
        let title = Span(surface.watch(choice), isFocused ? TextStyle(.accent, [.reverse, .bold]) : .plain)
        let arrows: TextStyle = isFocused ? .accent : .secondary
        let width = surface.write([Span("‹ ", arrows), title, Span(" ›", arrows)])
        surface.region(width: width, height: 1).onClick { [self] point in
            onFocusRequest?()
            press(point.x < 2 ? .left : .right)
        }
    }
}
