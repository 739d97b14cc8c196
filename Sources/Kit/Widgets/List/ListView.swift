import PosternBindings
import PosternPresentation
import PosternRenderer

/// Draws the rows of a list model that are on screen, one on each line.
///
/// The selection is a mark in the margin and nothing more, so a move changes two cells.
/// A click selects a row, and a click on the selection runs ``Action/open``.
public struct ListView<Row: Identifiable & Equatable, RowView: View>: View {
    private let model: ListModel<Row>
    private let emptyText: Observable<String>
    private let rowView: @MainActor (Row) -> RowView

    /// - Parameter emptyText: Shown when there are no rows. It should say what to do next.
    public init(_ model: ListModel<Row>, emptyText: Observable<String>, row: @escaping @MainActor (Row) -> RowView) {
        self.model = model
        self.emptyText = emptyText
        self.rowView = row
    }

    public init(_ model: ListModel<Row>, emptyText: String = "", row: @escaping @MainActor (Row) -> RowView) {
        self.init(model, emptyText: Observable(emptyText), row: row)
    }

    public func draw(on surface: Surface) {
        guard surface.height > 0 else { return }
        model.resize(height: surface.height)
        let window = surface.watch(model.$window)
        if let failure = surface.watch(model.$failure) {
            drawMessage(Paragraph(failure, TextStyle(.error)), on: surface)
        } else if window.rows.isEmpty {
            drawMessage(Paragraph(surface.watch(emptyText), .secondary), on: surface)
        } else {
            surface.row(window.cursor).write([surface.hasFocus ? Span("▌", .accent) : Span("›", .secondary)])
            let marks = surface.watch(model.$marks)
            for (index, row) in window.rows.enumerated() {
                let line = surface.row(index)
                let content = line.inset(horizontal: 1)
                let indent = marks.isEmpty ? 0 : content.write([Span(marks.contains(row.id) ? "◆ " : "  ", .heading)])
                rowView(row).draw(on: content.region(x: indent))
                if index == window.cursor, surface.hasFocus {
                    line.onClick(perform: .open)
                } else {
                    line.onClick { [model] _ in model.select(row.id) }
                }
            }
        }
    }

    private func drawMessage(_ message: Paragraph, on surface: Surface) {
        let lines = WrappedParagraph(message, width: surface.width - 2).lines
        surface.centered(width: surface.width, height: lines.count).write(lines: lines, alignment: .center)
    }
}
