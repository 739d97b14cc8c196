import PosternBindings
import PosternEditing
import PosternModel
import PosternPresentation
import PosternStore

public final class TodosViewModel: ListViewModel<TodoRow> {
    private static let standardViews: [TodoFilter] = [.today, .upcoming, .overdue, .all, .done]

    private let view: MutableObservable<TodoFilter>
    /// The names of the lists that may only be read, by account.
    private var readOnlyLists: [AccountID: Set<String>] = [:]

    /// - Parameter view: Outlives the screen, as `list` does.
    public init(list: ItemList<TodoRow>, view: MutableObservable<TodoFilter>, needs: any Needs & HasSyncMonitor) {
        self.view = view
        super.init(section: .todos, list: list, needs: needs) {
            let (dates, scope) = (DateWording(clock: needs.clock), needs.workspace.scope)
            let views = Self.standardViews + (Self.standardViews.contains(view.value) ? [] : [view.value])
            let names = views.flatMap {
                [Span($0.title, $0 == view.value ? TextStyle.heading.adding(.underline) : .secondary), .spaces(3)]
            }
            return Contents(
                listing: .todos(
                    in: scope, filter: view.value, includingCompleted: needs.settings[.showsFinishedTodos],
                    now: dates.now, zone: dates.zone),
                searched: .todos(in: scope, includingCompleted: true, now: dates.now, zone: dates.zone),
                banner: names + [
                    Span(needs.key(.chooseView), .accent),
                    Span(" views and lists", .secondary),
                ],
                emptyText: "\(view.value.emptiness) Press \(needs.key(.new)) to add a to-do.")
        }
        follow(.showsFinishedTodos)
    }

    public override var isWritable: Bool { list.model.selection.map(isReadOnly) != true }

    public var canAdd: Bool { !isReadOnly(view.value) }

    public func line(for row: TodoRow) -> TodoLine {
        TodoLine(
            row: row, dates: dates, query: list.query, isInFamily: view.value.nestsSubtasks && list.found == nil,
            staysHere: workspace.account(row.account).map { $0.kind != .local && !$0.syncs(.todo) } ?? false,
            isReadOnly: isReadOnly(row))
    }

    public func newPressed() {
        attempt {
            quickAdd(label: "New", template: template, to: try destination()) { [list] in list.model.select($0) }
        }
    }

    public func newInFormPressed() {
        attempt { onRoute?(.editor(Draft(of: template, in: try destination().id))) }
    }

    public func chooseViewPressed() {
        attempt {
            let views = try views()
            let options: [PickerOption<@MainActor () -> Void>] = views.map { view in
                let detail =
                    Self.standardViews.contains(view) ? "" : isReadOnly(view) ? "read-only list" : "list"
                return PickerOption(view.title, detail: detail) { [weak self] in self?.show(view) }
            }
            choose("View", among: options, selectedIndex: views.firstIndex(of: view.value) ?? 0)
        }
    }

    public func stepView(by distance: Int) {
        attempt {
            let views = try views()
            show(views[((views.firstIndex(of: view.value) ?? 0) + distance + views.count) % views.count])
        }
    }

    override func reload() {
        attempt {
            readOnlyLists = try workspace.store.read { reader in
                try workspace.scope.reduce(into: [:]) {
                    $0[$1] = Set(try reader.servers.lists(in: $1).filter(\.isReadOnly).map(\.name))
                }
            }
        }
        super.reload()
    }

    private func isReadOnly(_ row: TodoRow) -> Bool {
        workspace.account(row.account)?.accepts(.todo) == false
            || row.list.flatMap { readOnlyLists[row.account]?.contains($0) } == true
    }

    private func isReadOnly(_ view: TodoFilter) -> Bool {
        if case .list(let name) = view { readOnlyLists.values.contains { $0.contains(name) } } else { false }
    }

    /// A new to-do belongs where the person is looking.
    private var template: TodoContent {
        var todo = TodoContent()
        todo.created = dates.now
        if view.value == .today { todo.due = .day(dates.today) }
        if case .list(let name) = view.value { todo.list = name }
        return todo
    }

    /// The account that has the list on screen, if only one has.
    private func destination() throws -> Account {
        guard case .list(let name) = view.value else { return try workspace.destination(for: .todo) }
        let holders = try workspace.state.shown.filter { try listNames(in: [$0.id]).contains(name) }
        return holders.count == 1 ? holders[0] : try workspace.destination(for: .todo)
    }

    private func views() throws -> [TodoFilter] {
        Self.standardViews + (try listNames(in: workspace.scope)).map(TodoFilter.list)
    }

    private func listNames(in accounts: [AccountID]) throws -> [String] {
        let names = try workspace.store.read {
            try accounts.flatMap($0.knownLists(in:)).map(\.name)
        }
        return Set(names).sorted { ($0.lowercased(), $0) < ($1.lowercased(), $1) }
    }

    private func show(_ chosen: TodoFilter) {
        view.value = chosen
        list.searchText = ""
        show(isSame: false)
    }
}

extension TodoFilter {
    fileprivate var title: String {
        switch self {
        case .today: "Today"
        case .upcoming: "Upcoming"
        case .overdue: "Overdue"
        case .all: "All"
        case .done: "Done"
        case .list(let name): name
        }
    }

    fileprivate var emptiness: String {
        switch self {
        case .today: "Nothing is due today."
        case .upcoming: "Nothing is coming up."
        case .overdue: "Nothing is overdue."
        case .done: "Nothing is done yet."
        case .all, .list: "Nothing to do."
        }
    }
}
