import PosternBindings
import PosternModel
import PosternPresentation
import PosternWording

/// Fills a form's due date, or its start, from the calendar.
@MainActor
public struct DateFieldPicker {
    let form: FormViewModel
    let clock: any WallClock

    public var isOnDate: Bool { focusedField != nil }

    public func pickPressed() {
        guard let field = focusedField else { return }
        let dates = DateWording(clock: clock)
        let key = field.name.rawValue
        let prompt = InlinePrompt(label: field.label, text: form.values.text(key))
        prompt.onSubmit = { [weak form] in form?.set(key, to: .text($0)) }
        prompt.offerCalendar(from: nil, dates: dates)
        prompt.onTab?()
        form.present(prompt)
    }

    private var focusedField: ItemField<TodoContent>? {
        [FieldName.due, .start].first { form.focused == .field($0.rawValue) }.flatMap(TodoContent.field)
    }
}
