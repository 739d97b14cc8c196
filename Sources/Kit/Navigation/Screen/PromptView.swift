import PosternBindings
import PosternPresentation
import PosternWidgets

/// A prompt's label and field, on one line.
struct PromptView: View {
    let field: TextField
    private let label: String
    private let binding: Subscription

    init(_ prompt: InlinePrompt) {
        label = prompt.label
        field = TextField(prompt)
        field.isFocused = true
        binding = prompt.text.bindBothWays(to: field.text)
    }

    func draw(on surface: Surface) {
        let used = surface.region(width: surface.width / 2).write([Span(label, .heading)])
        field.draw(on: surface.region(x: used + 1))
    }
}
