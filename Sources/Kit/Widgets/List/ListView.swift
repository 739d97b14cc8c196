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
    private var heading: @MainActor (Row) -> Span? = { _ in nil }

    /// - Parameter emptyText: Shown when there are no rows. It should say what to do next.
    public init(_ model: ListModel<Row>, emptyText: Observable<String>, row: @escaping @MainActor (Row) -> RowView) {
        self.model = model
        self.emptyText = emptyText
        self.rowView = row
    }

    public init(_ model: ListModel<Row>, emptyText: String = "", row: @escaping @MainActor (Row) -> RowView) {
        self.init(model, emptyText: Observable(emptyText), row: row)
    }

    /// The same list with a heading above each run of rows that have the same one. The first row on screen always has
    /// its own above it, and the cursor passes over them.
    public func withHeadings(_ heading: @escaping @MainActor (Row) -> Span?) -> ListView {
        var view = self
        view.heading = heading
        return view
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
            drawRows(of: window, on: surface)
        }
    }

    private func drawRows(of window: ListWindow<Row>, on surface: Surface) {
        let layout = ListLayout(headings: window.rows.map(heading), height: surface.height)
        let drawn = layout.rows(showing: window.cursor, preferablyFrom: model.drawnRows?.lowerBound ?? 0)
        model.drawnRows = drawn == window.rows.indices ? nil : drawn
        let marks = surface.watch(model.$marks)
        var y = 0
        for index in drawn {
            if let heading = layout.heading(above: index, first: drawn.lowerBound) {
                surface.row(y).inset(horizontal: 1).write([heading])
                y += 1
            }
            draw(window.rows[index], isSelected: index == window.cursor, marks: marks, on: surface.row(y))
            y += 1
        }
    }

    private func draw(_ row: Row, isSelected: Bool, marks: Set<Row.ID>, on line: Surface) {
        if isSelected { line.write([line.hasFocus ? Span("▌", .accent) : Span("›", .secondary)]) }
        let content = line.inset(horizontal: 1)
        let indent = marks.isEmpty ? 0 : content.write([Span(marks.contains(row.id) ? "◆ " : "  ", .heading)])
        rowView(row).draw(on: content.region(x: indent))
        if isSelected, line.hasFocus {
            line.onClick(perform: .open)
        } else {
            line.onClick { [model] _ in model.select(row.id) }
        }
    }

    private func drawMessage(_ message: Paragraph, on surface: Surface) {
        let lines = WrappedParagraph(message, width: surface.width - 2).lines
        surface.centered(width: surface.width, height: lines.count).write(lines: lines, alignment: .center)
    }
}
