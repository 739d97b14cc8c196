import PosternBindings
import PosternPresentation
import PosternRenderer
import PosternWidgets

/// An alert in a panel over its screen. A message too long for the panel scrolls with the up and down keys.
@MainActor
final class AlertView: View {
    private static let preferredWidth = 56
    private static let margin = 2

    private let alert: Alert
    private let onChoice: @MainActor (Alert.Button) -> Void
    private let paragraphs: [Paragraph]
    private let message: Pager
    private let buttons: [Button]
    private var focusIndex = 0

    init(_ alert: Alert, onChoice: @escaping @MainActor (Alert.Button) -> Void) {
        self.alert = alert
        self.onChoice = onChoice
        paragraphs = alert.message.split(omittingEmptySubsequences: false) { $0 == "\n" }.map { line in
            guard line.hasPrefix("• ") else { return Paragraph(String(line)) }
            return Paragraph([Span(String(line.dropFirst(2)))], firstPrefix: ["• "], continuationPrefix: ["  "])
        }
        message = Pager(Observable(paragraphs))
        buttons = alert.buttons.map { button in
            Button(button.title, role: button.role == .destructive ? .error : .accent) { onChoice(button) }
        }
        moveFocus(by: 0)
    }

    func press(_ key: Key) {
        switch key {
        case .escape: alert.cancelButton.map(onChoice)
        case .right, .tab: moveFocus(by: 1)
        case .left, .backTab: moveFocus(by: -1)
        case .up: message.move(.up)
        case .down: message.move(.down)
        default: if buttons[focusIndex].accepts(key) { buttons[focusIndex].press(key) }
        }
    }

    func draw(on surface: Surface) {
        surface.canvas.hideCursor()
        let chrome = 2 + 2 * Self.margin
        let row = ButtonRow(buttons)
        let width = min(max(Self.preferredWidth, row.width + chrome), surface.width)
        let buttonHeight = row.height(forWidth: width - chrome)
        let textHeight = paragraphs.prefix(surface.height).reduce(0) { height, paragraph in
            let text = WrappedParagraph(paragraph, width: width - chrome)
            return height + (height..<surface.height).prefix { text.hasLine($0 - height) }.count
        }
        // Two rows of border and three blank ones, which go when the screen is short.
        let gap = textHeight + buttonHeight + 5 <= surface.height ? 1 : 0
        let inner = surface.centered(width: width, height: textHeight + buttonHeight + 2 + 3 * gap)
            .drawPanel(title: alert.title)
            .inset(horizontal: Self.margin, vertical: gap)

        let buttonTop = max(inner.height - buttonHeight, 0)
        message.draw(on: inner.region(height: buttonTop - gap))
        let footer = inner.region(y: buttonTop)
        footer.write([Span(surface.watch(message.$position).isEmpty ? "" : "↑↓", .secondary)])
        row.draw(on: footer.region(x: max(inner.width - row.width, 0)))
    }

    private func moveFocus(by distance: Int) {
        buttons[focusIndex].isFocused = false
        focusIndex = (focusIndex + distance + buttons.count) % buttons.count
        buttons[focusIndex].isFocused = true
    }
}
