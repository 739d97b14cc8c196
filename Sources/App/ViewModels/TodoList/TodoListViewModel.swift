import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The To-dos tab.
public final class TodoListViewModel: ViewModel, Routing {
    public typealias Needs = TodoActions.Needs & UndoActions.Needs & WorkspaceActions.Needs & Sidebar.Needs
        & HasSettings

    public enum Route: Equatable {
        case todo(ItemID)
        case editor(EditorRequest)
        case history(ItemID)
        case choice(Choice)
        case workspace(WorkspaceRoute)
    }

    private static let searchHint: String = "words, \"a phrase\", -word, is:open, due:week, list:, tag:"

    public let routes: Routes<Route> = Routes()
    public let header: WorkspaceHeader

    public private(set) lazy var choices: Choices = Choices { [routes] in routes.send(.choice($0)) }
    public private(set) lazy var actions: TodoActions = TodoActions(host: self, needs: needs)
    public private(set) lazy var fields: TodoFieldActions = TodoFieldActions(common: actions.common, needs: needs)
    public private(set) lazy var outline: OutlineActions = OutlineActions(
        common: actions.common, browser: browser, needs: needs, view: { [needs] in Self.filter(in: needs) })
    public private(set) lazy var undo: UndoActions = UndoActions(host: self, needs: needs, didRevert: state.showItem)
    public private(set) lazy var workspace: WorkspaceActions = WorkspaceActions(
        section: .todos, host: self, needs: needs, go: { [routes] in routes.send(.workspace($0)) })
    public private(set) lazy var browser: ListBrowser<TodoRow> = ListBrowser(
        state, host: self, searchHint: Self.searchHint, needs: needs,
        contents: { [needs] in Self.contents(needs: needs) })
    public private(set) lazy var sidebar: Sidebar = Sidebar(section: .todos, host: self, needs: needs)
    public private(set) lazy var preview: ListPreview = ListPreview(
        of: browser, host: self, settings: needs.settings,
        detail: { [needs] in needs.todos.detail(of: $0, in: needs.workspace.scope.value.loggedIn) },
        layout: { [needs] in TodoLayout(dates: needs.listDates, search: $0, isPreview: true).page })

    private let state: ListState<TodoRow>
    private let needs: any Needs
    private var lists: TodoLists = TodoLists()
    private var listsObservation: Subscription?
    private let fitter: ColumnFitter<TodoRow> = ColumnFitter()

    public init(state: ListState<TodoRow>, needs: any Needs) {
        self.state = state
        self.needs = needs
        header = WorkspaceHeader(section: .todos, needs: needs)
        super.init(title: "Postern")

        // This comes first, so that the lists are read while the rows are.
        needs.workspace.scope.map(\.visible).observe { [weak self] in self?.observeLists(in: $0) }
            .store(in: subscriptions)
        let sidebar = sidebar
        browser.onSearchEdited = { [weak sidebar] in sidebar?.searchWasEdited(to: $0) }
        for setting in [Setting.relativeDates, .showsFinishedTodos] {
            needs.settings.observable(setting).observeChanges { [weak browser] _ in browser?.reload() }
                .store(in: subscriptions)
        }
    }

    public var isWritable: Bool { state.model.selection.map(isReadOnly) != true }
    public var canAdd: Bool { filter.listName.map(lists.isReadOnly) != true }

    public func line(for row: TodoRow) -> TodoLine {
        let agenda = agenda
        let source = needs.workspace.state.todoSources.columns(for: row.account, priority: TodoLine.sourcePriority)
        let details = fitter.columns(for: row, in: browser) { TodoLine.details(of: $0, agenda: agenda) }
        return TodoLine(
            row: row, query: state.query, isInOutline: agenda.view?.nestsSubtasks == true,
            remarks: [accessNote(of: row), agenda.remark(on: row)].compactMap { $0 }, columns: source + details)
    }

    /// The day that a row stands under, in a view that is an agenda.
    public func heading(above row: TodoRow) -> Span? {
        guard Agenda.views.contains(filter) else { return nil }
        return agenda.heading(above: row).map { Span($0, .heading) }
    }

    public func openPressed() {
        browser.withSelectedRow { [routes] row in routes.send(.todo(row.id)) }
    }

    public func newPressed() {
        attempt {
            let prompt = QuickAddPrompt(
                template: template, account: try destination(), otherAccounts: needs.workspace.state.visibleAccounts,
                lists: lists, needs: needs)
            prompt.present(labelled: "New", on: self, onAdded: { [weak self] in self?.showAdded($0) })
        }
    }

    public func newInFormPressed() {
        attempt { openEditor(EditorRequest(draft: Draft(of: template, in: try destination().id))) }
    }

    public func saveSearchPressed() { sidebar.searches.offerToSave(state.searchText) }

    public override func close() {
        super.close()
        listsObservation = nil
    }

    private var filter: TodoFilter { Self.filter(in: needs) }

    private var agenda: Agenda { Agenda(view: state.results == nil ? filter : nil, dates: needs.listDates) }

    /// A new to-do belongs where the person is looking.
    private var template: TodoContent {
        var todo = TodoContent()
        todo.created = needs.clock.now
        todo.list = filter.listName
        if let tag = filter.tagName { todo.tags = [tag] }
        if filter == .today { todo.due = .day(DateWording(clock: needs.clock).today) }
        if filter == .upcoming { todo.due = .day(dayInUpcoming) }
        return todo
    }

    /// The day that the cursor is on, or else tomorrow.
    private var dayInUpcoming: Day {
        let tomorrow = needs.clock.today.adding(days: 1)
        return max(state.model.selection?.due?.day(in: needs.clock.zone) ?? tomorrow, tomorrow)
    }

    /// The account that has the list on screen, if only one has, and otherwise the usual one.
    private func destination() throws -> Account {
        let workspace = needs.workspace.state
        let holders = workspace.accountsForNewItems.filter { account in
            filter.listName.map { lists.list(named: $0, in: account.id) != nil } ?? false
        }
        return holders.count == 1 ? holders[0] : try workspace.destination(for: .todo)
    }

    private func showAdded(_ id: ItemID) {
        state.select(id)
        if state.model.selection?.id != id, let status { showStatus("\(status) It is not in this view.") }
    }

    private func accessNote(of row: TodoRow) -> String? {
        if isReadOnly(row) { return "read-only" }
        let account = needs.workspace.state.account(row.account)
        return account.map { $0.hasServer && !$0.syncs(.todo) } == true ? "only here" : nil
    }

    private func isReadOnly(_ row: TodoRow) -> Bool {
        if needs.workspace.state.account(row.account)?.accepts(.todo) == false { return true }
        return row.list.flatMap { lists.list(named: $0, in: row.account) }?.isReadOnly == true
    }

    private func observeLists(in accounts: [AccountID]) {
        listsObservation = observe(needs.todos.lists(in: accounts)) { [weak self] lists in
            self?.lists = lists
            self?.browser.redraw()
        }
    }

    private static func filter(in needs: any Needs) -> TodoFilter {
        if case .todos(let filter) = needs.places.navigation.state[.todo].place { filter } else { .all }
    }

    /// Says how a list differs from what would be expected: by its order, or by what it leaves out.
    private static func banner(of filter: TodoFilter, needs: any Needs) -> [Span] {
        let outline = needs.todos.outline
        let isNamed = filter.listName != nil || filter.tagName != nil
        let parts: [String?]
        do {
            let order = try outline.order(of: filter)
            let later = isNamed ? try outline.laterCount(of: filter, in: needs.workspace.scope.value.visible) : 0
            parts = [
                order == .due ? nil : "by \(order.title.lowercased())", later > 0 ? "\(later) more under Later" : nil,
            ]
        } catch {
            return [Span("\(error)", TextStyle(.error))]
        }
        let text = parts.compactMap { $0 }.joined(separator: " · ")
        return text.isEmpty ? [] : [Span(text, .secondary)]
    }

    private static func contents(needs: any Needs) -> ListBrowser<TodoRow>.Contents {
        let accounts = needs.workspace.scope.value.visible
        let filter = filter(in: needs)
        return .init(
            listing: needs.todos.outline.listing(
                filter, in: accounts, includingDone: needs.settings[.showsFinishedTodos]),
            searched: needs.todos.listing(.all, in: accounts, includingDone: true, doneLast: true),
            banner: banner(of: filter, needs: needs),
            emptyText: "\(filter.emptyText) Press \(needs.keyMap.name(of: .new)) to add a to-do.")
    }
}

extension TodoListViewModel: ItemActionsHost {
    var targets: any ItemTargets { browser }

    func openEditor(_ request: EditorRequest) { routes.send(.editor(request)) }

    func openHistory(of id: ItemID) { routes.send(.history(id)) }

    func targetsDidLeave(remark: String) { showStatus(remark) }
}

extension TodoListViewModel: SidebarHost {
    var searchText: String { state.searchText }

    func go(_ route: WorkspaceRoute) { routes.send(.workspace(route)) }

    func placeChanged(search: String) { browser.showFromTop(searchingFor: search) }
}
