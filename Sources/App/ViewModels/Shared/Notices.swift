import PosternBindings
import PosternPresentation

/// Messages from a screen that is closing, or may be, for whichever screen the person sees next.
@MainActor
public final class Notices {
    private enum Notice {
        case status(String)
        case alert(Alert)
    }

    private weak var listener: ViewModel?
    private var waiting: [Notice] = []
    private var promptChanges: Subscription?

    public init() {}

    /// Shows notices on `viewModel` from now on, starting with any that have waited.
    public func startShowing(on viewModel: ViewModel) {
        listener = viewModel
        promptChanges = viewModel.$prompt.observe { [weak self] _ in self?.deliver() }
    }

    public func stopShowing(on viewModel: ViewModel) {
        if listener === viewModel { listener = nil }
    }

    func post(status: String) {
        waiting.append(.status(status))
        deliver()
    }

    /// An editor that cannot be made has no view model to say so.
    public func editorFailedToOpen(_ error: any Error) {
        post(Alert(title: "Could not open the editor", message: String(describing: error)))
    }

    public func post(_ alert: Alert) {
        waiting.append(.alert(alert))
        deliver()
    }

    /// Notices wait while a line is being typed, since an alert would take the rest of its keys.
    private func deliver() {
        guard let listener, listener.prompt == nil else { return }
        let notices = waiting
        waiting = []
        for notice in notices {
            switch notice {
            case .status(let message): listener.showStatus(message)
            case .alert(let alert): listener.present(alert)
            }
        }
    }
}
