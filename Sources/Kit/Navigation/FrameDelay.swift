import PosternBindings
import PosternPresentation

/// Puts a frame off while a view model reads what its screen is to show, so that the screen does not flash empty.
@MainActor
final class FrameDelay {
    /// How many milliseconds the work is given, after which the screen is drawn as it is.
    private static let patience: Int = 100

    /// Called when a frame that was put off can be drawn.
    var onEnd: @MainActor () -> Void = {}

    private var end: Subscription?
    private var deadline: MainQueueSource?

    /// Whether the frame must wait for `viewModel`. If so, ``onEnd`` will be called.
    func waits(for viewModel: ViewModel?) -> Bool {
        guard let viewModel, viewModel.holdsFrame else {
            stop()
            return false
        }
        if end == nil { start(waitingFor: viewModel) }
        return true
    }

    private func start(waitingFor viewModel: ViewModel) {
        end = viewModel.$holdsFrame.observeChanges { [weak self] _ in
            // The view model is in the middle of a change, and may be about to leave the stack.
            Task {
                self?.stop()
                self?.onEnd()
            }
        }
        deadline = MainQueueSource(afterMilliseconds: Self.patience, repeats: false) { [weak viewModel] in
            viewModel?.stopHoldingFrame()
        }
    }

    private func stop() {
        end = nil
        deadline = nil
    }
}
