import PosternPresentation

/// Draws the lines of a sidebar that are on screen.
///
/// A click selects an entry, and a click on a group's arrow folds it. A click on the selection runs ``Action/open``.
struct SidebarView<ID: Hashable & Sendable>: View {
    let model: SidebarModel<ID>

    func draw(on surface: Surface) {
        let lines = surface.watch(model.$lines)
        _ = surface.watch(model.$selection)
        let selected = model.selectedRow?.id
        for (y, index) in model.visibleLines(height: surface.height).enumerated() {
            if let row = lines[index] { draw(row, isSelected: row.id == selected, on: surface.row(y)) }
        }
    }

    private func draw(_ row: SidebarModel<ID>.Row, isSelected: Bool, on line: Surface) {
        if isSelected, line.hasFocus {
            line.write([Span("▌", .accent)])
            line.onClick(perform: .open)
        } else {
            line.onClick { [model] _ in model.move(to: row.id) }
        }

        let count = row.count > 0 ? [Span(String(row.count), .secondary)] : []
        let note = row.note.map { count.isEmpty ? [$0] : [$0, .spaces(1)] } ?? []
        let rest = line.inset(horizontal: 1).writeAtEnd(note + count).region(x: 2 * row.depth)
        rest.region(x: 2).write([Span(row.title, isSelected ? .heading : .plain)])
        guard let isFolded = row.isFolded else { return }
        rest.write([Span(isFolded ? "▸" : "▾")])
        rest.region(width: 2).onClick { [model] _ in
            model.move(to: row.id)
            model.toggleFold()
        }
    }
}
