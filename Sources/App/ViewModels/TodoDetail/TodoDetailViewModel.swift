import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// One to-do with its subtasks, kept up to date while it is open.
public final class TodoDetailViewModel: ViewModel, Routing {
    public typealias Needs = TodoActions.Needs & LinkActions.Needs & UndoActions.Needs & HasNotices

    public enum Route: Equatable {
        /// The post that the to-do was made from.
        case post(ItemID)
        case editor(EditorRequest)
        case history(ItemID)
        case choice(Choice)
        /// The to-do has been deleted or moved.
        case close
    }

    public let routes: Routes<Route> = Routes()
    @Observed public private(set) var paragraphs: [Paragraph] = []
    /// The title of the to-do.
    @Observed public private(set) var heading: String = ""
    @Observed public private(set) var accountName: String = ""

    public private(set) lazy var item: OpenItem<TodoRow> = OpenItem(firstID, in: list, host: self)
    public private(set) lazy var choices: Choices = Choices { [routes] in routes.send(.choice($0)) }
    public private(set) lazy var actions: TodoActions = TodoActions(host: self, needs: needs)
    public private(set) lazy var fields: TodoFieldActions = TodoFieldActions(common: actions.common, needs: needs)
    public private(set) lazy var links: LinkActions = LinkActions(host: self, kind: .todo, needs: needs)
    public private(set) lazy var undo: UndoActions = UndoActions(host: self, needs: needs)

    private let firstID: ItemID
    private let list: ListState<TodoRow>?
    private let needs: any Needs
    /// Nil until the to-do has been read, and once it has gone.
    private var detail: TodoDetail?
    private var observation: Subscription?

    /// - Parameter list: The list that it was opened from, which supplies the next to-do and the previous.
    public init(id: ItemID, in list: ListState<TodoRow>? = nil, needs: any Needs) {
        firstID = id
        self.list = list
        self.needs = needs
        super.init(title: "To-do")

        item.$id.observe { [weak self] _ in self?.observeTodo() }.store(in: subscriptions)
        needs.workspace.scope.map(\.loggedIn).observeChanges { [weak self] _ in self?.observeTodo() }
            .store(in: subscriptions)
    }

    public var isWritable: Bool { detail?.isReadOnly != true }
    public var hasPost: Bool { detail?.post != nil }

    public func openPostPressed() {
        if let post = detail?.post { routes.send(.post(post.id)) }
    }

    public override func close() {
        super.close()
        observation = nil
    }

    private func observeTodo() {
        let query = needs.todos.detail(of: item.id, in: needs.workspace.scope.value.loggedIn)
        let layout = TodoLayout(dates: DateWording(clock: needs.clock), search: item.search)
        observation = observe(
            query, as: { detail in (detail, detail.map(layout.page) ?? Page(missing: .todo)) },
            onChange: { [weak self] detail, page in self?.show(detail, page: page) })
    }

    private func show(_ detail: TodoDetail?, page: Page) {
        self.detail = detail
        item.hasTarget = detail != nil
        links.page = page
        heading = detail?.todo.title.orUntitled ?? title
        paragraphs = page.paragraphs
        accountName = detail?.account.name ?? ""
    }
}

extension TodoDetailViewModel: ItemActionsHost {
    var targets: any ItemTargets { item }

    func openEditor(_ request: EditorRequest) { routes.send(.editor(request)) }

    func openHistory(of id: ItemID) { routes.send(.history(id)) }

    func targetsDidLeave(remark: String) {
        routes.send(.close)
        needs.notices.post(status: remark)
    }
}
