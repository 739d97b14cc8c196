import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The line on which a search is typed. It completes filters and their values, and points out what it does not know.
///
/// The names that a filter takes are read in the background, once, and only when that filter is typed.
@MainActor
final class SearchPrompt<Row: ItemRow> {
    private let items: ItemListing<Row>
    private weak var host: ViewModel?
    /// Its handlers keep this object alive.
    private weak var prompt: InlinePrompt?
    private var names: [SearchFilter: SearchNames] = [:]
    private var reads: [SearchFilter: Task<Void, Never>] = [:]
    /// The candidates that Tab is stepping through, until something else is typed.
    private var choice: (completion: SearchCompletion, index: Int)?

    init(searching items: ItemListing<Row>, host: ViewModel?) {
        self.items = items
        self.host = host
    }

    /// - Parameter onChange: Called with each new text, and with an empty one on Esc.
    func present(
        text: String, placeholder: String, onChange: @escaping @MainActor (String) -> Void,
        onSubmit: @escaping @MainActor () -> Void
    ) {
        let prompt = InlinePrompt(label: "Search", text: text, placeholder: placeholder)
        self.prompt = prompt
        prompt.onChange = { [self] text in
            // The search goes first, so that it does not queue behind the reading of names.
            onChange(text)
            textChanged()
        }
        prompt.onTab = { [self] in tabPressed() }
        prompt.onSubmit = { [self] text in
            cancelReads()
            if let problem = problem(in: text) { host?.showStatus(problem) }
            onSubmit()
        }
        prompt.onCancel = { [self] in
            cancelReads()
            onChange("")
        }
        textChanged()
        host?.present(prompt)
    }

    private var text: String { prompt?.text.value ?? "" }

    private var completion: SearchCompletion { SearchCompletion(text, for: Row.Content.kind, names: names) }

    private func textChanged() {
        if let choice, choice.completion.text(choosing: choice.index) != text { self.choice = nil }
        for filter in SearchQuery(text).nameFilters { readNames(for: filter) }
        if let filter = completion.filter, filter.takesName { readNames(for: filter) }
        updateNote()
    }

    private func tabPressed() {
        guard let filter = completion.filter, names[filter] == nil, let read = reads[filter] else { return complete() }
        // Keys typed after Tab belong after what it completes.
        host?.run(isBrief: true) { [self, typed = text] in
            await read.value
            if !read.isCancelled, text == typed { complete() }
        }
    }

    private func complete() {
        let completion = choice?.completion ?? self.completion
        guard !completion.candidates.isEmpty else { return }
        let index = choice.map { ($0.index + 1) % completion.candidates.count } ?? 0
        choice = completion.candidates.count > 1 ? (completion, index) : nil
        prompt?.text.value = completion.text(choosing: index)
        updateNote()
    }

    private func readNames(for filter: SearchFilter) {
        guard reads[filter] == nil else { return }
        reads[filter] = host?.run { [weak self, items] in
            let found = try await items.names(for: filter)
            self?.names[filter] = found
            self?.updateNote()
        }
    }

    private func cancelReads() {
        for read in reads.values { read.cancel() }
    }

    private func problem(in text: String) -> String? {
        items.problems(in: SearchQuery(text), names: names).first?.message(for: Row.Content.kind)
    }

    private func updateNote() {
        let completion = choice?.completion ?? self.completion
        // A value that is half typed is not yet wrong.
        let isCompleting = choice != nil || (completion.isWithinTerm && !completion.candidates.isEmpty)
        if !isCompleting, let problem = problem(in: text) {
            prompt?.note = [Span(problem, TextStyle(.warning))]
        } else {
            prompt?.note = [Span](offering: completion.candidates, chosen: choice?.index)
        }
    }
}
