import PosternPresentation
import PosternWidgets

extension Screen {
    /// Declares the actions for scrolling `pager` and finding text in it, and shows its position.
    ///
    /// While text is being found, `n`, `N` and Esc win over actions that are declared after this call.
    public func drive(_ pager: Pager) {
        position = pager.$position
        onMovement(hint: "scroll", perform: pager.move)
        on(.halfPageUp) { pager.moveHalfPage(backwards: true) }
        on(.halfPageDown) { pager.moveHalfPage() }
        let hasHeadings: @MainActor () -> Bool = { pager.hasHeadings }
        on(.nextHeading, when: hasHeadings) { pager.moveToHeading() }
        on(.previousHeading, when: hasHeadings) { pager.moveToHeading(backwards: true) }
        let isFinding: @MainActor () -> Bool = { !pager.query.isEmpty }
        on(.findNext, when: isFinding) { pager.findAgain() }
        on(.findPrevious, when: isFinding) { pager.findAgain(backwards: true) }
        on(.endFind, when: isFinding) { pager.find("") }
        on(.find) { [viewModel] in
            let prompt = InlinePrompt(label: "Find")
            prompt.onChange = pager.find
            prompt.onCancel = { pager.find("") }
            pager.find("")
            viewModel.present(prompt)
        }
    }
}
