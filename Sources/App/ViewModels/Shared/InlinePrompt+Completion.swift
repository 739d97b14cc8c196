import PosternBindings
import PosternModel
import PosternPresentation

extension InlinePrompt {
    /// Shows the ways in which the line could be finished, and lets Tab step through them. Call this once
    /// ``onChange`` has been set: what that puts in the note comes first.
    func offerCompletions(_ completions: @escaping @MainActor (String) -> [Completion]) {
        // Those that Tab is stepping through, until something else is typed.
        var stepping: (all: [Completion], index: Int)?
        let describe = onChange
        let update: @MainActor (String) -> Void = { [weak self] text in
            if let current = stepping, current.all[current.index].text != text { stepping = nil }
            self?.note = []
            describe?(text)
            self?.addToNote(stepping?.all ?? completions(text).filter { $0.text != text }, chosen: stepping?.index)
        }
        onChange = update
        update(text.value)
        onTab = { [weak self] in
            guard let self else { return }
            let all = stepping?.all ?? completions(text.value)
            guard !all.isEmpty else { return }
            let index = stepping.map { ($0.index + 1) % all.count } ?? 0
            stepping = all.count > 1 ? (all, index) : nil
            text.value = all[index].text
            update(text.value)
        }
    }

    private func addToNote(_ completions: [Completion], chosen: Int?) {
        guard !completions.isEmpty else { return }
        note += [.spaces(note.isEmpty ? 0 : 3)] + [Span](offering: completions.map(\.title), chosen: chosen)
    }
}

extension [Span] {
    /// What Tab would step through. The line may be too short for them all, so it starts just before the chosen one.
    init(offering candidates: [String], chosen: Int?) {
        let shown = candidates.indices.dropFirst(Swift.max((chosen ?? 0) - 1, 0)).prefix(30)
        self = shown.map { Span("  " + candidates[$0], $0 == chosen ? .heading : .secondary) }
        if !isEmpty { insert(Span("tab", .accent), at: 0) }
    }
}

extension [String] {
    /// Those that start with `typed`, whatever their case and accents.
    func starting(with typed: some StringProtocol) -> [String] {
        let prefix = Folding.folded(typed)
        return filter { Folding.folded($0).hasPrefix(prefix) }
    }
}
