import PosternBindings
import PosternPresentation
import PosternRenderer
import PosternWidgets

/// Lists actions under their contexts, with the keys that run them.
public final class HelpScreen: Screen {
    /// - Parameter keys: Gives the keys of an action. One that has none is left out.
    public init(actions: [Action], keys: (Action) -> [Key]) {
        let pager = Pager(Observable(Self.paragraphs(for: actions, keys: keys)))
        super.init(viewModel: ViewModel(title: "Help"), content: pager.padded(horizontal: 1))
        drive(pager)
        // The key that opened the help closes it, rather than opening help on help.
        on(.help.hinted(nil)) { [weak self] in self?.perform(.back) }
    }

    /// All the digits are named as a range, which keeps the column of keys narrow.
    private static func label(for keys: [Key]) -> String {
        keys == "123456789".map(Key.character) ? "1 to 9" : keys.map(\.label).joined(separator: "  ")
    }

    private static func paragraphs(for actions: [Action], keys: (Action) -> [Key]) -> [Paragraph] {
        var names: Set<String> = []
        let entries = actions.filter { names.insert($0.name).inserted }
            .map { (action: $0, keys: label(for: keys($0))) }
            .filter { !$0.keys.isEmpty }
        let keysWidth = (entries.map(\.keys.cellWidth).max() ?? 0) + 3
        func spaces(_ count: Int) -> Span { Span(String(repeating: " ", count: count)) }

        var contexts: Set<String> = []
        let sections = entries.map(\.action.context).filter { contexts.insert($0).inserted }.map { context in
            [Paragraph(context, .strong)]
                + entries.filter { $0.action.context == context }.map { action, keys in
                    Paragraph(
                        [Span(action.help)],
                        firstPrefix: [spaces(2), Span(keys, .accent), spaces(keysWidth - keys.cellWidth)],
                        continuationPrefix: [spaces(2 + keysWidth)])
                }
        }
        return Array(sections.joined(separator: [.blank]))
    }
}
