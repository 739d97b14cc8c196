import PosternKit
import PosternModel
import PosternStore
import PosternViewModels

/// Posts, To-dos and what opens from them.
final class WorkspaceCoordinator: Coordinator {
    private let dependencies: Dependencies
    private let posts: ItemList<PostRow> = ItemList()
    private let todos: ItemList<TodoRow> = ItemList()
    private let todoView: MutableObservable<TodoFilter> = MutableObservable(.all)

    init(_ dependencies: Dependencies) { self.dependencies = dependencies }

    override func start() {
        follow(.section(.posts), from: nil)
        dependencies.syncMonitor.start()
        onFinish = dependencies.syncMonitor.stop
    }

    private func routed<Source: WorkspaceViewModel>(_ viewModel: Source) -> Source {
        viewModel.onRoute = { [weak self, weak viewModel] in self?.follow($0, from: viewModel) }
        return viewModel
    }

    private func follow(_ route: Route, from source: WorkspaceViewModel?) {
        switch route {
        case .section(.posts): setRoot(PostsScreen(routed(PostsViewModel(list: posts, needs: dependencies))))
        case .section(.todos):
            setRoot(TodosScreen(routed(TodosViewModel(list: todos, view: todoView, needs: dependencies))))
        case .post(let id): push(PostDetailScreen(detail(of: id, in: (source as? PostsViewModel)?.list)))
        case .todo(let id): push(TodoDetailScreen(detail(of: id, in: (source as? TodosViewModel)?.list)))
        case .editor(let draft, let isOutside): edit(draft, isOutside: isOutside)
        case .accounts: showAccounts()
        case .authors: showAuthors()
        case .changes: push(ChangesScreen(routed(ChangesViewModel(needs: dependencies))))
        case .conflict(let attention): push(ConflictScreen(routed(ConflictViewModel(attention, needs: dependencies))))
        case .comments(let post): push(CommentsScreen(routed(CommentsViewModel(post: post, needs: dependencies))))
        case .settings: start(child: SettingsCoordinator(dependencies) { [weak self] in self?.showAccounts() })
        case .logIn(let account): logIn(to: account)
        case .choice(let picker): pick(from: picker) { $0() }
        case .form(let form):
            let screen = FormScreen(form: form)
            screen.add(.confirmDiscard(when: { form.isEdited }))
            push(screen)
        case .copy(let text): application?.copy(text)
        case .back(let remark):
            pop()
            application?.topViewModel?.showStatus(remark)
        }
    }

    /// - Parameter list: The list that it was opened from, which supplies the next and the previous.
    private func detail<Row>(of id: ItemID, in list: ItemList<Row>?) -> DetailViewModel<Row.Content>
    where Row.Content: ListedContent {
        let viewModel = DetailViewModel<Row.Content>(id: id, query: list?.query ?? SearchQuery(""), needs: dependencies)
        viewModel.neighbor = list?.neighbor
        return routed(viewModel)
    }

    private func edit(_ draft: Draft, isOutside: Bool) {
        let editor = EditorCoordinator(dependencies, draft: draft, isOutside: isOutside)
        editor.onSaved = { [posts, todos] id in
            if draft.kind == .post { posts.model.select(id) }
            if draft.kind == .todo { todos.model.select(id) }
        }
        start(child: editor)
    }

    private func logIn(to account: Account?) {
        let flow = AccountCoordinator(dependencies, flow: account.map(AccountFlow.again) ?? .logIn, isRoot: false)
        flow.onAdmitted = { [monitor = dependencies.syncMonitor] in
            if $0.account.kind != .local { monitor.sync([$0.account.id]) }
        }
        start(child: flow)
    }

    private func showAccounts() {
        let viewModel = routed(AccountsViewModel(needs: dependencies))
        viewModel.onNotice = { [weak application] in application?.topViewModel?.present($0) }
        push(AccountsScreen(viewModel))
    }

    private func showAuthors() {
        let viewModel = AuthorsViewModel(needs: dependencies)
        viewModel.onAuthorSelected = { [weak self] writer in
            guard let self else { return }
            push(PostsScreen(routed(PostsViewModel(list: ItemList(), by: writer, needs: dependencies))))
        }
        push(AuthorsScreen(viewModel))
    }
}
