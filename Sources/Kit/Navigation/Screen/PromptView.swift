import PosternBindings
import PosternPresentation
import PosternRenderer
import PosternWidgets

/// A prompt's label and field, on one line.
struct PromptView: View {
    let field: TextField
    private let prompt: InlinePrompt
    private let binding: Subscription

    init(_ prompt: InlinePrompt) {
        self.prompt = prompt
        field = TextField(prompt)
        field.isFocused = true
        binding = prompt.text.bindBothWays(to: field.text)
    }

    /// The prompt's calendar, while it shows one.
    var calendar: MonthCalendar? {
        let calendar = prompt.calendar.map(MonthCalendar.init)
        calendar?.isFocused = true
        return calendar
    }

    /// Draws the calendar in a panel at the bottom left of `surface`, which is the room above the note.
    func drawCalendar(on surface: Surface) {
        guard surface.watch(prompt.$calendar) != nil else { return }
        let height = min(MonthCalendar.size.height + 2, surface.height)
        let width = min(MonthCalendar.size.width + 4, surface.width - 1)
        let panel = surface.region(x: 1, y: surface.height - height, width: width, height: height)
        calendar?.draw(on: panel.drawPanel().inset(horizontal: 1))
    }

    func draw(on surface: Surface) {
        let used = surface.region(width: surface.width / 2).write([Span(prompt.label, .heading)])
        field.draw(on: surface.region(x: used + 1))
    }
}
