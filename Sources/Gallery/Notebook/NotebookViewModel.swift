import PosternKit

/// A form with a long text in Markdown, and a field that completes.
final class NotebookViewModel: FormViewModel {
    private static let fruit: [String] = ["apple", "apricot", "banana", "blackberry", "cherry"]

    let document: TextDocument = TextDocument(
        "# Notes\n\nA banana is *ripe* when it has **spots**.\n\n- Keep it `cool`\n", highlighter: MarkdownHighlighter()
    )

    init() {
        let fields = [
            Field("fruit", label: "About", placeholder: "type a or b, then Tab"),
            Field("notes", label: "Notes", kind: .multiline),
        ]
        super.init(form: Form(title: "Notebook", fields: fields, submitTitle: "Count"), documents: ["notes": document])
        completer = { _, text in
            Self.fruit.filter { !text.isEmpty && $0.hasPrefix(text) }.map { Completion($0, text: $0) }
        }
        onSubmit = { [weak self, document] _ in self?.showStatus("\(document.text.count) characters.") }
    }

    /// A real app would render the Markdown here.
    var passage: Observable<Passage> {
        document.$cursor.combine(document.$lastEdit) { [document] _, _ in
            let text = document.passage(reach: 2000)
            return Passage(
                leading: [Paragraph(text.before + text.current)], trailing: [Paragraph(text.after, .secondary)])
        }
    }
}
