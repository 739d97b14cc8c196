import PosternPresentation
import PosternRenderer
import PosternWidgets

/// A control with its label, and beneath it what is wrong.
@MainActor
struct FormRow {
    let label: String
    let control: any Control
    let problem: String?

    var isMultiline: Bool { control is TextArea }

    /// The least that it needs. A problem takes the place of the gap, where there is one.
    func height(isSpaced: Bool) -> Int { isMultiline ? 4 : isSpaced || problem != nil ? 2 : 1 }

    func draw(on surface: Surface, labelWidth: Int) {
        let label = Span(label, control.isFocused ? .heading : .plain)
        let problem = problem.map { [Span("✗ \($0)", TextStyle(.error))] } ?? []
        if isMultiline {
            Divider().draw(on: surface)
            surface.write([label, " "] + problem + (problem.isEmpty ? [] : [" "]))
            control.draw(on: surface.region(y: 1))
        } else {
            surface.region(width: labelWidth - 1).write([label])
            control.draw(on: surface.region(x: labelWidth, height: 1))
            let beneath = surface.row(1)
            beneath.region(x: max(min(labelWidth, beneath.width - problem.cellWidth), 0)).write(problem)
        }
    }
}
