import PosternBindings
import PosternPresentation
import PosternRenderer
import PosternWidgets

/// Lays a form out in a centred panel, or over the whole screen if it has a field of many lines.
/// With less room it drops the gaps, then the panel, and then scrolls.
final class FormView: View {
    private static let panelWidth = 64
    private static let pageWidth = 110
    private static let margin = 2

    let fillsScreen: Bool
    private let viewModel: FormViewModel
    private let controls: [FormFocus: any Control]
    private let buttons: ButtonRow
    private let title: String
    private let fields: [any FormField]
    /// How many lines have scrolled off the top.
    private var scroll = 0

    init(
        _ viewModel: FormViewModel, controls: [FormFocus: any Control], buttons: [Button],
        omitting keys: Set<String> = [], title: String? = nil
    ) {
        self.viewModel = viewModel
        self.controls = controls
        self.buttons = ButtonRow(buttons)
        self.title = title ?? viewModel.form.title
        fields = viewModel.form.fields.filter { !keys.contains($0.key) }
        fillsScreen = fields.contains { $0.kind == .multiline }
    }

    func draw(on surface: Surface) {
        let rows = rows(watchedOn: surface)
        let width = min(fillsScreen ? Self.pageWidth : Self.panelWidth, surface.width)
        let innerWidth = width - 2 - (fillsScreen ? 0 : 2 * Self.margin)
        let note = surface.watch(viewModel.$note).flatMap { WrappedParagraph($0, width: innerWidth).lines }
        let noteHeight = note.isEmpty ? 0 : note.count + 1
        for isSpaced in [true, false] where !fillsScreen && innerWidth >= 30 {
            let panelHeight = height(of: rows, isSpaced: isSpaced, width: innerWidth) + (isSpaced ? 4 : 3)
            guard panelHeight + noteHeight <= surface.height else { continue }
            let area = surface.centered(width: width, height: panelHeight + noteHeight)
            let inner = area.region(height: panelHeight).drawPanel(title: title)
            draw(rows, on: inner.inset(horizontal: Self.margin, vertical: isSpaced ? 1 : 0), isSpaced: isSpaced)
            return area.region(y: panelHeight + 1).write(lines: note, alignment: .center)
        }
        let page = fillsScreen ? surface.region(width: width) : surface.centered(width: width, height: .max)
        // The note gives way to the fields, unless they have to scroll anyway.
        let spare = surface.height - height(of: rows, isSpaced: false, width: width - 2)
        let kept = min(noteHeight, spare >= 0 ? spare : surface.height / 4)
        draw(rows, on: page.inset(horizontal: 1).region(height: surface.height - kept), isSpaced: false)
        page.inset(horizontal: 1).region(y: surface.height - min(kept, note.count))
            .write(lines: note, alignment: fillsScreen ? .leading : .center)
    }

    private func rows(watchedOn surface: Surface) -> [FormRow] {
        _ = surface.watch(viewModel.$showsAdvanced)
        let problems = surface.watch(viewModel.$problems)
        let completions = surface.watch(viewModel.$completions)
        return viewModel.focusOrder.compactMap { part in
            guard let control = controls[part], !(control is Button) else { return nil }
            let field = fields.first { part == .field($0.key) }
            guard field != nil || part == .advanced else { return nil }
            let label = field?.kind == .switch ? nil : field?.label
            return FormRow(
                label: label ?? "", control: control, problem: field.flatMap { problems[$0.key] },
                completions: control.isFocused ? completions : [])
        }
    }

    private func height(of rows: [FormRow], isSpaced: Bool, width: Int) -> Int {
        rows.reduce(buttons.height(forWidth: width)) { $0 + $1.height(isSpaced: isSpaced) }
    }

    private func draw(_ rows: [FormRow], on surface: Surface, isSpaced: Bool) {
        let spare = max(surface.height - height(of: rows, isSpaced: isSpaced, width: surface.width), 0)
        let gap = isSpaced ? 0 : min(spare, 1)
        let share = (spare - gap) / max(rows.count(where: \.isMultiline), 1)
        var extents: [Range<Int>] = []
        for row in rows {
            let top = extents.last?.upperBound ?? 0
            let height =
                row.isMultiline
                ? min(row.height(isSpaced: isSpaced) + share, surface.height) : row.height(isSpaced: isSpaced)
            extents.append(top..<top + height)
        }
        let buttonTop = (extents.last?.upperBound ?? 0) + gap
        let bottom = buttonTop + min(buttons.height(forWidth: surface.width), surface.height)
        let focused = rows.firstIndex(where: \.control.isFocused).map { extents[$0] } ?? buttonTop..<bottom
        scroll = max(
            min(max(scroll, focused.upperBound - surface.height), focused.lowerBound, bottom - surface.height), 0)

        let labels = rows.filter { !$0.isMultiline }.map(\.label.cellWidth)
        let labelWidth = min((labels.max() ?? 0) + 2, surface.width / 2)
        for (row, extent) in zip(rows, extents) {
            row.draw(on: surface.region(y: extent.lowerBound - scroll, height: extent.count), labelWidth: labelWidth)
        }
        let indent = !fillsScreen && labelWidth + buttons.width <= surface.width ? labelWidth : 0
        buttons.draw(on: surface.region(x: indent, y: buttonTop - scroll, height: bottom - buttonTop))

        guard surface.height > 3 else { return }
        if scroll > 0 { surface.row(0).write([Span(" ↑", .accent)], alignment: .trailing) }
        if bottom - scroll > surface.height {
            surface.row(surface.height - 1).write([Span(" ↓", .accent)], alignment: .trailing)
        }
    }
}
