import PosternBindings
import PosternPresentation
import PosternRenderer

/// Runs an action on Enter or Space.
public final class Button: Control {
    public var isFocused: Bool = false
    public var onFocusRequest: (@MainActor () -> Void)?

    private let title: String
    private let role: ColorRole
    private let isEnabled: Observable<Bool>
    private let action: @MainActor () -> Void

    public init(
        _ title: String, role: ColorRole = .accent, isEnabled: Observable<Bool> = Observable(true),
        action: @escaping @MainActor () -> Void
    ) {
        self.title = title
        self.role = role
        self.isEnabled = isEnabled
        self.action = action
    }

    /// How many cells it needs.
    package var width: Int { title.cellWidth + 4 }

    public func accepts(_ key: Key) -> Bool {
        key == .enter || key == .space
    }

    public func press(_ key: Key) {
        if isEnabled.value { action() }
    }

    public func draw(on surface: Surface) {
        let style = TextStyle(surface.watch(isEnabled) ? role : .secondary, isFocused ? [.reverse, .bold] : [])
        surface.write([Span("[ \(title) ]", style)])
        surface.region(width: width, height: 1).onClick { [self] _ in
            onFocusRequest?()
            press(.enter)
        }
    }
}

/// Buttons side by side, or one on each line where they do not fit.
package struct ButtonRow: View {
    private static let spacing = 2

    private let buttons: [Button]

    package init(_ buttons: [Button]) {
        self.buttons = buttons
    }

    /// How many cells the buttons need side by side.
    package var width: Int { buttons.reduce(-Self.spacing) { $0 + $1.width + Self.spacing } }

    package func height(forWidth available: Int) -> Int {
        width <= available ? 1 : buttons.count
    }

    package func draw(on surface: Surface) {
        if width <= surface.width {
            Stack(.horizontal, spacing: Self.spacing, buttons.map { .fixed($0.width, $0) }).draw(on: surface)
        } else {
            let hidden = max((buttons.firstIndex(where: \.isFocused) ?? 0) + 1 - surface.height, 0)
            Stack(.vertical, buttons.dropFirst(hidden).map { .fixed(1, $0) }).draw(on: surface)
        }
    }
}
