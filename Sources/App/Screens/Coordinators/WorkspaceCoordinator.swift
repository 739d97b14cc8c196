import PosternKit
import PosternModel
import PosternServices
import PosternViewModels

/// Posts, To-dos, and the ways from them to everything else.
final class WorkspaceCoordinator: Coordinator {
    private let dependencies: Dependencies
    private let lists: OpenLists
    private let reminders: ReminderViewModel
    /// That of the Posts tab, while it is in front.
    private weak var postList: PostListViewModel?

    init(dependencies: Dependencies) {
        self.dependencies = dependencies
        lists = OpenLists(places: dependencies.places)
        reminders = ReminderViewModel(needs: dependencies)
    }

    override func start() {
        reminders.onRoute { [weak self] route in
            switch route {
            case .ring(let message): self?.application?.ring(saying: message)
            }
        }
        onFinish = reminders.close
        follow(.section(Section(dependencies.places.navigation.state.front ?? dependencies.workspace.state.firstKind)))
    }

    private func follow(_ route: WorkspaceRoute) {
        switch route {
        case .section(.posts): setRoot(makePostList(state: lists.posts, author: nil))
        case .section(.todos): setRoot(makeTodoList())
        case .authors: showAuthors()
        case .accounts: start(child: AccountsCoordinator(dependencies: dependencies))
        case .changes: start(child: ChangesCoordinator(lists: lists, dependencies: dependencies))
        case .moderation(let account): open(.moderation(in: account))
        case .trash: push(TrashScreen(TrashViewModel(needs: dependencies)))
        case .follow(let folder): showFollow(folder: folder)
        case .editFeed(let feed): start(child: FeedCoordinator(.edit(feed), dependencies: dependencies))
        case .settings: start(child: SettingsCoordinator(dependencies: dependencies))
        case .relogin(let account): start(child: LoginCoordinator(.relogin(account), dependencies: dependencies))
        case .recoveredDraft(let draft): open(.editor(EditorRequest(draft: draft)))
        }
    }

    private func makePostList(state: ListState<PostRow>, author: AccountAuthor?) -> Screen {
        let viewModel = PostListViewModel(state: state, author: author, needs: dependencies)
        viewModel.onRoute { [weak self, choices = viewModel.choices] route in
            switch route {
            case .post(let id): self?.open(.post(id, in: state))
            case .history(let id): self?.open(.postHistory(id))
            case .editor(let request): self?.open(.editor(request))
            case .choice(let choice): self?.show(choice, answering: choices)
            case .workspace(let route): self?.follow(route)
            }
        }
        if author == nil { postList = viewModel }
        return PostListScreen(viewModel).showing(dependencies.notices)
    }

    private func makeTodoList() -> Screen {
        let viewModel = TodoListViewModel(state: lists.todos, needs: dependencies)
        viewModel.onRoute { [weak self, lists, choices = viewModel.choices] route in
            switch route {
            case .todo(let id): self?.open(.todo(id, in: lists.todos))
            case .history(let id): self?.open(.todoHistory(id))
            case .editor(let request): self?.open(.editor(request))
            case .choice(let choice): self?.show(choice, answering: choices)
            case .workspace(let route): self?.follow(route)
            }
        }
        return TodoListScreen(viewModel).showing(dependencies.notices)
    }

    private func showFollow(folder: String?) {
        let coordinator = FeedCoordinator(.follow(address: "", folder: folder), dependencies: dependencies) {
            [weak self] in self?.postList?.feedWasFollowed($0)
        }
        start(child: coordinator)
    }

    private func showAuthors() {
        let viewModel = AuthorsViewModel(needs: dependencies)
        viewModel.onRoute { [weak self] route in
            guard let self else { return }
            switch route {
            case .posts(let author): push(makePostList(state: ListState(), author: author))
            }
        }
        push(AuthorsScreen(viewModel))
    }

    private func open(_ destination: ItemCoordinator.Destination) {
        start(child: ItemCoordinator(destination, lists: lists, dependencies: dependencies))
    }
}
