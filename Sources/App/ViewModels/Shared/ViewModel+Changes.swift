import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices

extension ViewModel {
    /// Asks first if the visitors of a site will see a change. With no site, it asks nothing.
    ///
    /// - Parameter list: What stands beneath the question.
    func confirm(_ verb: String, _ subject: String, on site: String?, listing list: String? = nil) async -> Bool {
        guard let site else { return true }
        let message = "\(verb) \(subject)? Visitors to \(site) will see the change.".followed(by: list)
        let answer = await choose(
            title: "\(verb) on \(site)", message: message, buttons: [Alert.Button(verb), .cancel])
        return answer.role != .cancel
    }

    /// Starts a change to `count` items. Keys wait for a small one. A large one shows its progress instead, and Esc
    /// cancels it. Leaving the screen cancels neither.
    ///
    /// - Parameter doing: What the progress is called, such as "Deleting".
    func runChange(_ doing: String, count: Int, change: @escaping @MainActor (BulkProgress) async throws -> Void) {
        guard count > BulkProgress.step else {
            run(isBrief: true) { try await change(BulkProgress()) }
            return
        }
        BulkChange(doing, on: self).start(change)
    }
}

extension Selection {
    /// Names the first few of several, since marks may lie far from the cursor.
    var list: String? {
        guard count > 1 else { return nil }
        let rest = count > labels.count ? ["and \(count - labels.count) more"] : []
        return (labels.map { "• \($0.orUntitled.quoted)" } + rest).joined(separator: "\n")
    }
}

extension String {
    func followed(by paragraph: String?) -> String { paragraph.map { "\(self)\n\n\($0)" } ?? self }
}

/// A change to many items, as the person sees it.
@MainActor
private final class BulkChange {
    private let doing: String
    /// Nil once the screen has closed.
    private weak var viewModel: ViewModel?
    private var task: Task<Void, Never>?

    init(_ doing: String, on viewModel: ViewModel) {
        self.doing = doing
        self.viewModel = viewModel
        Subscription { [weak self] in self?.viewModel = nil }.store(in: viewModel.subscriptions)
    }

    func start(_ change: @escaping @MainActor (BulkProgress) async throws -> Void) {
        let progress = BulkProgress { done, total in
            Task { @MainActor in self.show(done: done, of: total) }
        }
        task = viewModel?.run(Activity(doing)) {
            do {
                try await withTaskCancellationHandler {
                    try await change(progress)
                } onCancel: {
                    // Esc and closing the screen both cancel the task. Only Esc should cancel the change, and only
                    // then is `viewModel` still set.
                    Task { @MainActor in
                        if self.viewModel != nil { progress.cancel() }
                    }
                }
            } catch is CancellationError {
                self.viewModel?.showStatus("Cancelled. Nothing was changed.")
            }
        }
    }

    private func show(done: Int, of total: Int) {
        guard let task else { return }
        viewModel?.setActivity(Activity("\(doing) \(done) of \(total)"), of: task)
    }
}
