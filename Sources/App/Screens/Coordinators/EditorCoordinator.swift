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
        do {
            switch request.draft.kind {
            case .post: try showPostEditor()
            case .todo: try showEditor(.todo, items: dependencies.todos.items, onSaved: lists.todos.select)
            case .comment: try showEditor(.reply, items: dependencies.comments.items) { _ in }
            }
        } catch {
            dependencies.notices.editorFailedToOpen(error)
        }
    }

    private func showPostEditor() throws {
        let viewModel = try PostEditorViewModel(request, needs: dependencies)
        viewModel.onRoute { [weak self, choices = viewModel.choices] route in
            switch route {
            case .saved(let id): self?.lists.posts.select(id)
            case .finished: self?.finish()
            case .preview(let post): self?.showPreview(of: post)
            case .choice(let choice): self?.show(choice, answering: choices)
            }
        }
        push(PostEditorScreen(viewModel))
    }

    private func showPreview(of post: PostContent) {
        let viewModel = PostPreviewViewModel(post)
        viewModel.onRoute { [weak self] route in
            switch route {
            case .close: self?.pop()
            }
        }
        push(PostPreviewScreen(viewModel))
    }

    private func showEditor<Content>(
        _ form: EditorForm<Content>, items: ItemService<Content>, onSaved: @escaping @MainActor (ItemID) -> Void
    ) throws {
        let viewModel = try EditorViewModel(request, form: form, items: items, needs: dependencies)
        viewModel.onRoute { [weak self] route in
            self?.finish()
            switch route {
            case .saved(let id): onSaved(id)
            case .loggedOut: break
            }
        }
        push(EditorScreen(viewModel))
    }
}
