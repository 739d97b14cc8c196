import PosternBindings
import PosternPresentation
import PosternRenderer

/// A title and tabs, with a status at the right where there is room for it.
public struct TitleBar: View {
    public var title: Observable<String>
    /// Drawn after the title. A click on one runs its action.
    public var tabs: Observable<[Tab]> = Observable([])
    public var status: Observable<String> = Observable("")

    public init(title: Observable<String>) {
        self.title = title
    }

    public func draw(on surface: Surface) {
        let line = surface.inset(horizontal: 1)
        var used = line.write([Span(surface.watch(title), .strong)])
        for tab in surface.watch(tabs) {
            let rest = line.region(x: used + 3)
            let width = rest.write(Self.spans(for: tab))
            if let action = tab.action { rest.region(width: width).onClick(perform: action) }
            used += 3 + width
        }
        let status = [Span(surface.watch(status), .secondary)]
        let rest = line.region(x: used + 3)
        // A few letters of a status say nothing.
        if rest.width >= min(status.cellWidth, 12) { rest.write(status, alignment: .trailing) }
    }

    private static func spans(for tab: Tab) -> [Span] {
        let title = Span(tab.title, tab.isSelected ? TextStyle.heading.adding(.underline) : .plain)
        return [title, Span(tab.count.map { " \($0)" } ?? "", .secondary)]
    }
}
