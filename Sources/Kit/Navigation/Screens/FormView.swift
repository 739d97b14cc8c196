import PosternBindings
import PosternPresentation
import PosternRenderer
import PosternWidgets

/// Lays a form out in a centred panel. With less room it drops the panel and the gaps, and then scrolls.
struct FormView: View {
    struct Row {
        let label: String
        let control: any Control
    }

    private static let preferredWidth = 64
    private static let margin = 2

    let title: String
    let rows: [Row]
    let buttons: [Button]
    let note: Observable<[Paragraph]>

    func draw(on surface: Surface) {
        let width = min(Self.preferredWidth, surface.width)
        let innerWidth = width - 2 - 2 * Self.margin
        let noteLines = surface.watch(note).flatMap { WrappedParagraph($0, width: innerWidth).lines }
        let panelHeight = 2 * rows.count + ButtonRow(buttons).height(forWidth: innerWidth) + 4
        let noteHeight = noteLines.isEmpty ? 0 : noteLines.count + 1

        if panelHeight + noteHeight <= surface.height, innerWidth >= 30 {
            let area = surface.centered(width: width, height: panelHeight + noteHeight)
            let inner = area.region(height: panelHeight).drawPanel(title: title)
            drawControls(on: inner.inset(horizontal: Self.margin, vertical: 1), rowHeight: 2)
            area.region(y: panelHeight + 1).write(lines: noteLines, alignment: .center)
        } else {
            drawCompact(noteLines: noteLines, on: surface.centered(width: width, height: .max).inset(horizontal: 1))
        }
    }

    private func drawCompact(noteLines: [[Span]], on surface: Surface) {
        let buttonHeight = min(ButtonRow(buttons).height(forWidth: surface.width), surface.height)
        let controlsHeight = rows.count + buttonHeight
        let focusBottom = rows.firstIndex { $0.control.isFocused }.map { $0 + 1 } ?? controlsHeight
        let spare = max(surface.height - controlsHeight - noteLines.count - 1, 0)
        let top = min(spare / 2, surface.height - focusBottom)
        drawControls(on: surface.region(y: top, height: controlsHeight), rowHeight: 1)
        surface.region(y: top + controlsHeight + 1).write(lines: noteLines, alignment: .center)
    }

    private func drawControls(on surface: Surface, rowHeight: Int) {
        let labelWidth = min((rows.map(\.label.cellWidth).max() ?? 0) + 2, surface.width / 2)
        for (index, row) in rows.enumerated() {
            let line = surface.row(index * rowHeight)
            line.region(width: labelWidth - 1).write([Span(row.label, row.control.isFocused ? .heading : .plain)])
            row.control.draw(on: line.region(x: labelWidth))
        }
        let buttonRow = ButtonRow(buttons)
        let indent = labelWidth + buttonRow.width <= surface.width ? labelWidth : 0
        buttonRow.draw(on: surface.region(x: indent, y: rows.count * rowHeight))
    }
}
