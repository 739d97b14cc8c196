import PosternKit
import PosternModel
import PosternViewModels

/// The list of conflicts and unsent edits, and deciding one.
final class ChangesCoordinator: Coordinator {
    private let lists: OpenLists
    private let dependencies: Dependencies

    init(lists: OpenLists, dependencies: Dependencies) {
        self.lists = lists
        self.dependencies = dependencies
    }

    override func start() {
        let viewModel = ChangesViewModel(needs: dependencies)
        viewModel.onRoute { [weak self] route in
            switch route {
            case .conflict(let issue): self?.showConflict(issue)
            case .disputedDeletion(let issue): self?.showDeletion(issue)
            case .post(let id): self?.open(.post(id, in: nil))
            case .todo(let id): self?.open(.todo(id, in: nil))
            case .editor(let request): self?.open(.editor(request))
            }
        }
        push(ChangesScreen(viewModel).showing(dependencies.notices))
    }

    private func showConflict(_ issue: SyncIssue) {
        let viewModel = ConflictViewModel(issue, needs: dependencies)
        viewModel.onRoute { [weak self, weak viewModel] route in
            switch route {
            case .edit(let edit): self?.showEdit(edit) { viewModel?.versionWritten($0, for: edit) }
            case .close: self?.pop()
            }
        }
        push(ConflictScreen(viewModel))
    }

    private func showDeletion(_ issue: SyncIssue) {
        let viewModel = DisputedDeletionViewModel(issue, needs: dependencies)
        viewModel.onRoute { [weak self] route in
            switch route {
            case .close: self?.pop()
            }
        }
        push(DisputedDeletionScreen(viewModel))
    }

    private func showEdit(_ edit: ConflictEdit, onFinished: @escaping @MainActor (FieldValue) -> Void) {
        let viewModel = ConflictEditViewModel(edit, needs: dependencies)
        viewModel.onRoute { [weak self] route in
            switch route {
            case .finished(let value):
                self?.pop()
                onFinished(value)
            }
        }
        push(ConflictEditScreen(viewModel))
    }

    private func open(_ destination: ItemCoordinator.Destination) {
        start(child: ItemCoordinator(destination, lists: lists, dependencies: dependencies))
    }
}
