import PosternKit
import PosternModel
import PosternStore
import PosternViewModels

/// Writing one item, in the built-in editor or the person's own.
final class EditorCoordinator: Coordinator {
    /// Called with the item, once the editor has gone.
    var onSaved: (@MainActor (ItemID) -> Void)?
    private let dependencies: Dependencies
    private let draft: Draft
    private let isOutside: Bool

    init(_ dependencies: Dependencies, draft: Draft, isOutside: Bool) {
        self.dependencies = dependencies
        self.draft = draft
        self.isOutside = isOutside
    }

    override func start() {
        application?.topViewModel?.attempt {
            switch draft.kind {
            case .post: try edit(PostContent.self)
            case .todo: try edit(TodoContent.self)
            case .comment: try edit(CommentContent.self)
            }
        }
    }

    private func edit<Content: FormContent>(_ type: Content.Type) throws {
        let viewModel = try EditorViewModel<Content>(draft, needs: dependencies)
        viewModel.lendTerminal = { [weak application] body in try await application?.withTerminalReleased(body) }
        viewModel.onSaved = { [weak self, weak application, onSaved] id, remark in
            self?.finish()
            application?.topViewModel?.showStatus(remark)
            onSaved?(id)
        }
        viewModel.onLoggedOut = { [weak self, weak application] in
            self?.finish()
            application?.topViewModel?.showStatus("The account was logged out. What you typed stays with it.")
        }
        push(EditorScreen(viewModel))
        if isOutside { viewModel.editOutsidePressed() }
    }
}
