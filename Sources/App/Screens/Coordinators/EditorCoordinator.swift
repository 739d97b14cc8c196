import PosternKit
import PosternModel
import PosternServices
import PosternViewModels

/// Writing one item. Afterwards its list has the cursor on it.
final class EditorCoordinator: Coordinator {
    private let request: EditorRequest
    private let lists: OpenLists
    private let dependencies: Dependencies

    init(_ request: EditorRequest, lists: OpenLists, dependencies: Dependencies) {
        self.request = request
        self.lists = lists
        self.dependencies = dependencies
    }

    override func start() {
        switch request.draft.kind {
        case .post: showEditor(.post, items: dependencies.posts.items, onSaved: lists.posts.select)
        case .todo: showEditor(.todo, items: dependencies.todos.items, onSaved: lists.todos.select)
        case .comment: showEditor(.reply, items: dependencies.comments.items) { _ in }
        }
    }

    private func showEditor<Content>(
        _ form: EditorForm<Content>, items: ItemService<Content>, onSaved: @escaping @MainActor (ItemID) -> Void
    ) {
        do {
            let viewModel = try EditorViewModel(request, form: form, items: items, needs: dependencies)
            viewModel.onRoute { [weak self] route in
                self?.finish()
                switch route {
                case .saved(let id): onSaved(id)
                case .loggedOut: break
                }
            }
            push(EditorScreen(viewModel))
        } catch {
            dependencies.notices.post(Alert(title: "Could not open the editor", message: String(describing: error)))
        }
    }
}
