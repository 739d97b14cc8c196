import PosternPresentation
import PosternRenderer

/// Names the main keys, with text such as a position at the right.
///
/// When room is short, the hint for moving goes first and then the others from the end. The way out, the text at the
/// right and the hint for help go last, in that order.
package struct HintBar: View {
    private struct Hint {
        var keys: String
        let text: String
        let name: String

        var isHelp: Bool { name == Action.help.name }
        var isExit: Bool { [Action.back, .quit, .quitAnywhere, .cancel].contains { $0.name == name } }
    }

    private let hints: [Hint]
    private let trailing: String

    /// - Parameter key: The key to name for an action, or nil to leave it out.
    package init(actions: [Action], trailing: String = "", key: (Action) -> Key?) {
        self.trailing = trailing
        hints = actions.reduce(into: []) { hints, action in
            guard let text = action.hint, let label = key(action)?.label else { return }
            if let last = hints.indices.last, hints[last].text == text {
                hints[last].keys += (hints[last].keys + label).allSatisfy(\.isASCII) ? "/\(label)" : label
            } else {
                hints.append(Hint(keys: label, text: text, name: action.name))
            }
        }
    }

    package func draw(on surface: Surface) {
        let line = surface.inset(horizontal: 1)
        let hasRoom = Self.spans(for: hints.filter(\.isHelp)).cellWidth + trailing.cellWidth + 2 <= line.width
        let rest = hasRoom ? line.writeAtEnd([Span(trailing, .secondary)]) : line
        var kept = hints
        while !kept.isEmpty, Self.spans(for: kept).cellWidth > rest.width {
            let least = kept.firstIndex { $0.name == Action.moveUp.name } ?? kept.lastIndex { !$0.isHelp && !$0.isExit }
            kept.remove(at: least ?? kept.lastIndex { !$0.isHelp } ?? 0)
        }
        rest.write(Self.spans(for: kept))
    }

    private nonisolated static func spans(for hints: [Hint]) -> [Span] {
        Array(hints.map { [Span($0.keys, .accent), Span(" \($0.text)", .secondary)] }.joined(separator: ["   "]))
    }
}
