import PosternKit
import PosternStore
import PosternViewModels

/// Posts, To-dos and what opens from them.
final class WorkspaceCoordinator: Coordinator {
    private let dependencies: Dependencies
    private let posts: ItemList<PostRow> = ItemList()
    private let todos: ItemList<TodoRow> = ItemList()

    init(_ dependencies: Dependencies) {
        self.dependencies = dependencies
    }

    override func start() {
        show(.posts)
        dependencies.syncMonitor.start()
        onFinish = dependencies.syncMonitor.stop
    }

    private func show(_ section: Section) {
        switch section {
        case .posts: showPosts()
        case .todos: showTodos()
        }
    }

    private func showPosts() {
        let viewModel = PostsViewModel(list: posts, needs: dependencies)
        viewModel.onSectionChosen = { [weak self] in self?.show($0) }
        viewModel.onItemSelected = { [weak self, dependencies] in
            self?.push(PostDetailScreen(PostDetailViewModel(id: $0, needs: dependencies)))
        }
        setRoot(PostsScreen(viewModel))
    }

    private func showTodos() {
        let viewModel = TodosViewModel(list: todos, needs: dependencies)
        viewModel.onSectionChosen = { [weak self] in self?.show($0) }
        viewModel.onItemSelected = { [weak self, dependencies] in
            self?.push(TodoDetailScreen(TodoDetailViewModel(id: $0, needs: dependencies)))
        }
        setRoot(TodosScreen(viewModel))
    }
}
