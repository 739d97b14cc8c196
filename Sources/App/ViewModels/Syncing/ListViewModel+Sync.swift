import PosternModel
import PosternPresentation
import PosternStore

extension ListViewModel {
    /// Whether an account cannot sync until its password is given, which syncing asks for.
    public var needsPassword: Bool { workspace.state.accounts.contains(where: \.needsPassword) }

    /// Whether something waits for the person on the screen of changes.
    public var needsDecision: Bool { workspace.state.sync.conflicts + workspace.state.sync.undecided > 0 }

    /// The sync belongs to the app rather than to this screen, so it goes on if the screen goes.
    public func syncPressed() {
        guard let sync = monitor.sync() else { return showStatus("Nothing to sync: no account has a server.") }
        run { [weak self, monitor] in
            await sync.value
            guard let self, !Task.isCancelled else { return }
            let failures = monitor.problems.filter { $0.kind != .needsPassword }
            if !failures.isEmpty {
                present(
                    Alert(
                        title: "Could not sync",
                        message: failures.map { "\($0.account.name): \($0.message)" }.joined(separator: "\n\n")))
            }
            if let problem = monitor.problems.first(where: { $0.kind == .needsPassword }) {
                onRoute?(.logIn(problem.account))
            } else if workspace.state.sync.notStored > 0 {
                showStatus("The server does not store changes, so they stay on this computer.")
            }
        }
    }
}
