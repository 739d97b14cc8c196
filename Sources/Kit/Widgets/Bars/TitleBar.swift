import PosternBindings
import PosternPresentation
import PosternRenderer

/// A title and tabs, with a status at the right where there is room for it.
public struct TitleBar: View {
    private static let separator: String = " · "
    /// Fewer cells of a status say nothing.
    private static let narrowestPart: Int = 12

    public var title: Observable<String>
    /// Drawn after the title. A click on one runs its action.
    public var tabs: Observable<[Tab]> = Observable([])
    /// Its parts are joined by " · ". Where room is short they give way from the end, so put what matters most first.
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
        let rest = line.region(x: used + 3)
        rest.write([Span(Self.parts(of: surface.watch(status), fitting: rest.width), .secondary)], alignment: .trailing)
    }

    /// The last part that is kept may still be cut short.
    private static func parts(of status: String, fitting width: Int) -> String {
        var kept = ""
        for part in status.split(separator: separator) {
            let lead = kept.isEmpty ? "" : kept + separator
            guard lead.cellWidth + min(String(part).cellWidth, narrowestPart) <= width else { break }
            kept = lead + part
        }
        return kept
    }

    private static func spans(for tab: Tab) -> [Span] {
        let title = Span(tab.title, tab.isSelected ? TextStyle.heading.adding(.underline) : .plain)
        return [title, Span(tab.count.map { " \($0)" } ?? "", .secondary)]
    }
}
