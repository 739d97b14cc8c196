import PosternKit

/// Shows the values that a form handed over, by key.
final class ReceiptScreen: Screen {
    init(form: Form, values: FormValues) {
        let paragraphs = form.fields.map { field in
            let value = field.kind == .switch ? "\(values.isOn(field.key))" : values.text(field.key)
            return Paragraph([Span("\(field.key): ", .secondary), Span(field.isSecure ? "(not shown)" : value)])
        }
        let pager = Pager(Observable(paragraphs))
        super.init(viewModel: ViewModel(title: "Received"), content: pager.padded(horizontal: 2))
        drive(pager)
    }
}
