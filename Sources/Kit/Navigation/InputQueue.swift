import PosternBindings
import PosternPresentation
import PosternRenderer

/// Input that has yet to be handled. It waits while a view model does brief work, so that keys mean the same however
/// fast they are typed.
@MainActor
package final class InputQueue {
    /// How many milliseconds the work is given, after which the screen must answer again.
    package var patience: Int = 1000
    /// Called when input that was held can go on.
    var onReady: @MainActor () -> Void = {}

    private var events: ArraySlice<InputEvent> = []
    private var isEnding = false
    private var hold: (end: Subscription, deadline: MainQueueSource)?

    package var isEmpty: Bool { events.isEmpty }

    func append(_ batch: [InputEvent]) {
        events = ArraySlice(Array(events) + batch)
        for case .end in batch { isEnding = true }
    }

    /// The next event, unless there is none or it must wait for `viewModel`. Nothing holds up a signal to end.
    func next(for viewModel: ViewModel?) -> InputEvent? {
        guard let viewModel, viewModel.holdsInput, !isEnding, !events.isEmpty else {
            hold = nil
            return events.popFirst()
        }
        hold = hold ?? wait(for: viewModel)
        return nil
    }

    private func wait(for viewModel: ViewModel) -> (Subscription, MainQueueSource) {
        let end = viewModel.$holdsInput.observeChanges { [weak self] _ in
            // The view model is in the middle of a change, and may be about to leave the stack.
            Task {
                self?.hold = nil
                self?.onReady()
            }
        }
        let deadline = MainQueueSource(afterMilliseconds: patience, repeats: false) { [weak viewModel] in
            viewModel?.stopHoldingInput()
        }
        return (end, deadline)
    }
}
