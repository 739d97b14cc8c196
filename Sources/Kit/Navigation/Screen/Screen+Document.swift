import PosternPresentation

extension Screen {
    /// Declares the actions for finding text in a document that is being edited.
    ///
    /// While text is being found, Esc stops that, and wins over actions that are declared after this call.
    ///
    /// - Parameter onFind: Called as a search begins: the place to give the editor the focus.
    public func drive(_ document: TextDocument, onFind: @escaping @MainActor () -> Void = {}) {
        let isFinding: @MainActor () -> Bool = { !document.query.isEmpty }
        for (action, backwards) in [(Action.findNextInText, false), (.findPreviousInText, true)] {
            on(action, when: isFinding) { [viewModel] in
                if !document.findAgain(backwards: backwards) { viewModel.showStatus("No match.") }
            }
        }
        on(.endFind, when: isFinding) { document.find("", from: 0) }
        on(.findInText) { [viewModel] in
            onFind()
            viewModel.present(Self.prompt(finding: document))
        }
    }

    private static func prompt(finding document: TextDocument) -> InlinePrompt {
        let start = document.cursor
        let prompt = InlinePrompt(label: "Find")
        prompt.onChange = { [weak prompt] query in
            let isFound = document.find(query, from: start)
            if !isFound { document.moveCursor(to: start) }
            prompt?.note = isFound || query.isEmpty ? [] : [Span("No match", TextStyle(.warning))]
        }
        prompt.onTab = { document.findAgain() }
        prompt.onCancel = {
            document.find("", from: start)
            document.moveCursor(to: start)
        }
        document.find("", from: start)
        return prompt
    }
}
