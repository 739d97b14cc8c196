import PosternBindings
import PosternPresentation
import PosternWidgets

/// A heading that opens and closes what is beneath it.
final class Disclosure: Control {
    var isFocused = false
    var onFocusRequest: (@MainActor () -> Void)?
    private let title: String
    private let isOpen: Observable<Bool>
    private let action: @MainActor () -> Void

    init(_ title: String, isOpen: Observable<Bool>, action: @escaping @MainActor () -> Void) {
        self.title = title
        self.isOpen = isOpen
        self.action = action
    }

    func accepts(_ key: Key) -> Bool { key == .space || key == (isOpen.value ? .left : .right) }

    func press(_ key: Key) { action() }

    func draw(on surface: Surface) {
        let style = isFocused ? TextStyle(.accent, [.reverse, .bold]) : .secondary
        let width = surface.write([Span("\(surface.watch(isOpen) ? "▾" : "▸") \(title)", style)])
        surface.region(width: width).onClick { [self] _ in
            onFocusRequest?()
            action()
        }
    }
}
