import PosternKit
import PosternModel
import PosternServices
import PosternViewModels

/// Reading and writing one item, and whatever opens from it.
final class ItemCoordinator: Coordinator {
    enum Destination {
        /// The list, if it was opened from one, supplies the next and the previous.
        case post(ItemID, in: ListState<PostRow>?)
        case todo(ItemID, in: ListState<TodoRow>?)
        /// The comments that wait for a moderator, in one account or in all.
        case moderation(in: AccountID?)
        case editor(EditorRequest)
        case postHistory(ItemID)
        case todoHistory(ItemID)
    }

    private let destination: Destination
    private let lists: OpenLists
    private let dependencies: Dependencies

    init(_ destination: Destination, lists: OpenLists, dependencies: Dependencies) {
        self.destination = destination
        self.lists = lists
        self.dependencies = dependencies
    }

    override func start() {
        switch destination {
        case .post(let id, let list): showPost(id, in: list)
        case .todo(let id, let list): showTodo(id, in: list)
        case .moderation(let account): showComments(on: nil, in: account)
        case .editor(let request): showEditor(request)
        case .postHistory(let id): showPostHistory(of: id)
        case .todoHistory(let id): showTodoHistory(of: id)
        }
    }

    private func showPost(_ id: ItemID, in list: ListState<PostRow>?) {
        let viewModel = PostDetailViewModel(id: id, in: list, needs: dependencies)
        viewModel.onRoute { [weak self, choices = viewModel.choices] route in
            switch route {
            case .editor(let request): self?.showEditor(request)
            case .history(let id): self?.showPostHistory(of: id)
            case .comments(let post): self?.showComments(on: post)
            case .choice(let choice): self?.show(choice, answering: choices)
            case .close: self?.pop()
            }
        }
        push(PostDetailScreen(viewModel).showing(dependencies.notices))
    }

    private func showTodo(_ id: ItemID, in list: ListState<TodoRow>?) {
        let viewModel = TodoDetailViewModel(id: id, in: list, needs: dependencies)
        viewModel.onRoute { [weak self, choices = viewModel.choices] route in
            switch route {
            case .post(let id): self?.showPost(id, in: nil)
            case .history(let id): self?.showTodoHistory(of: id)
            case .editor(let request): self?.showEditor(request)
            case .choice(let choice): self?.show(choice, answering: choices)
            case .close: self?.pop()
            }
        }
        push(TodoDetailScreen(viewModel).showing(dependencies.notices))
    }

    private func showComments(on post: ItemID?, in account: AccountID? = nil) {
        let viewModel = CommentsViewModel(post: post, account: account, needs: dependencies)
        viewModel.onRoute { [weak self] route in
            switch route {
            case .editor(let request): self?.showEditor(request)
            }
        }
        push(CommentsScreen(viewModel).showing(dependencies.notices))
    }

    private func showPostHistory(of id: ItemID) {
        push(HistoryScreen(HistoryViewModel(id: id, items: dependencies.posts.items, needs: dependencies)))
    }

    private func showTodoHistory(of id: ItemID) {
        push(HistoryScreen(HistoryViewModel(id: id, items: dependencies.todos.items, needs: dependencies)))
    }

    private func showEditor(_ request: EditorRequest) {
        start(child: EditorCoordinator(request, lists: lists, dependencies: dependencies))
    }
}
