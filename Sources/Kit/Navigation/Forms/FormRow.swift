import PosternPresentation
import PosternRenderer
import PosternWidgets

/// A control with its label, and beneath it what is wrong.
@MainActor
struct FormRow {
    let label: String
    let control: any Control
    let problem: String?
    /// What Tab could finish the text as. They are shown in the place of a problem.
    let completions: [Completion]

    var isMultiline: Bool { control is TextArea || control is TextEditor }

    /// The least that it needs. A problem takes the place of the gap, where there is one.
    func height(isSpaced: Bool) -> Int { isMultiline ? 4 : isSpaced || problem != nil || !completions.isEmpty ? 2 : 1 }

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
            guard completions.isEmpty else { return drawCompletions(on: beneath.region(x: labelWidth)) }
            beneath.region(x: max(min(labelWidth, beneath.width - problem.cellWidth), 0)).write(problem)
        }
    }

    private func drawCompletions(on surface: Surface) {
        let titles = completions.prefix(surface.width).enumerated().map { index, completion in
            [Span(completion.title, index == 0 ? TextStyle(.accent, .reverse) : .secondary)]
        }
        surface.write(Array(titles.joined(separator: ["  "])))
    }
}
