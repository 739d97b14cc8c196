import PosternPresentation
import PosternRenderer

/// A list row composed from whichever presentables an item has: marks, a checkbox, the text, columns and a toggle.
///
///     ListView(model) { StandardRow($0).withIcon($0).withColumns($0) }
public struct StandardRow: View {
    private nonisolated static let columnGap = 2
    /// Columns drop out rather than leave the text fewer cells than this.
    private static let narrowestText = 24
    /// Columns also drop out rather than take more of the row than this, in percent.
    private static let widestColumns = 58

    private let text: [Span]
    private var leading: [Span] = []
    private var trailing: [Span] = []
    private var columns: [Column] = []

    public init(_ item: some TextPresentable) {
        text = item.textSpans
    }

    /// Adds marks before the text.
    public func withIcon(_ item: some IconPresentable) -> StandardRow {
        var row = self
        row.leading += item.iconSpans
        row.leading.append(" ")
        return row
    }

    /// Adds a checkbox before the text, or a toggle at the end.
    public func withSwitch(_ item: some SwitchPresentable) -> StandardRow {
        var row = self
        switch item.switchAppearance {
        case .checkbox: row.leading += [item.switchSpan, " "]
        case .toggle: row.trailing = [item.switchSpan]
        }
        return row
    }

    /// Adds the chosen option at the end.
    public func withChoice(_ item: some ChoicePresentable) -> StandardRow {
        var row = self
        row.trailing = [Span(item.choice, .accent)]
        return row
    }

    /// Adds columns after the text.
    public func withColumns(_ item: some ColumnsPresentable) -> StandardRow {
        var row = self
        row.columns = item.columns
        return row
    }

    public func draw(on surface: Surface) {
        var rest = surface.writeAtEnd(trailing)
        rest = rest.region(x: rest.write(leading))
        let room = min(rest.width - Self.narrowestText, surface.width * Self.widestColumns / 100)
        for column in columns(fitting: room).reversed() {
            if !column.content.text.isEmpty {
                rest.region(x: rest.width - column.width).write([column.content], alignment: column.alignment)
            }
            rest = rest.region(width: rest.width - column.width - Self.columnGap)
        }
        rest.write(text)
    }

    private nonisolated func columns(fitting room: Int) -> [Column] {
        var kept = columns
        while kept.reduce(0, { $0 + $1.width + Self.columnGap }) > room,
            let least = kept.indices.min(by: { kept[$0].priority < kept[$1].priority })
        {
            kept.remove(at: least)
        }
        return kept
    }
}
