import PosternCalendar
import PosternModel
import PosternPresentation
import PosternStore

/// Reading, ticking and dating to-dos.
@MainActor
public struct TodoService {
    /// Saving, deleting and moving.
    public let items: ItemService<TodoContent>

    private let store: ObservedStore
    private let undo: UndoService
    private let clock: any WallClock

    init(store: ObservedStore, undo: UndoService, clock: any WallClock) {
        items = ItemService(store: store, undo: undo, clock: clock, rules: TodoRules())
        self.store = store
        self.undo = undo
        self.clock = clock
    }

    // MARK: Reading

    public func listing(_ filter: TodoFilter, in accounts: [AccountID], includingDone: Bool, doneLast: Bool = false)
        -> ItemListing<TodoRow>
    {
        ItemListing(
            listing: .todos(
                in: accounts, filter: filter, includingCompleted: includingDone, completedLast: doneLast,
                now: clock.now, zone: clock.zone),
            store: store, clock: clock)
    }

    /// Nil once the to-do has been deleted or moved.
    public func detail(of id: ItemID, in accounts: [AccountID]) -> Query<TodoDetail?> {
        store.query { reader in
            guard let todo = try reader.items.item(TodoContent.self, id, in: accounts) else { return nil }
            return TodoDetail(
                todo: todo, account: try reader.accounts.account(todo.account),
                isReadOnly: try reader.permissions.isReadOnly(todo),
                parent: try todo.parent.flatMap {
                    try reader.headings.item(TodoContent.self, uuid: $0, in: [todo.account])
                },
                post: try todo.post.flatMap { try reader.headings.item(PostContent.self, uuid: $0, in: accounts) },
                subtasks: try reader.items.subtasks(of: todo))
        }
    }

    public func lists(in accounts: [AccountID]) -> Query<TodoLists> {
        store.query { try TodoLists(in: accounts, reader: $0) }
    }

    // MARK: Changing

    /// Ticks them all or, if all are done, takes the ticks back.
    ///
    /// - Returns: When it is next due, if the selection is one to-do that repeats.
    @discardableResult
    public func toggleDone(_ todos: Selection<TodoContent>, progress: BulkProgress = BulkProgress()) async throws
        -> When?
    {
        // This is decided as the change is made, so that two quick presses come back to the start.
        try await setDone(todos, progress: progress) { !$0.allSatisfy(\.isCompleted) }
    }

    /// - Returns: When it is next due, if the selection is one to-do that repeats.
    @discardableResult
    public func setDone(_ isDone: Bool, _ todos: Selection<TodoContent>) async throws -> When? {
        try await setDone(todos, progress: BulkProgress()) { _ in isDone }
    }

    public func setDue(_ due: When?, of todos: Selection<TodoContent>, progress: BulkProgress = BulkProgress())
        async throws
    {
        try await undo.perform("set the date of \(todos.subject)") { transaction in
            try progress.forEach(transaction.reader.summaries.todos(todos.ids, in: todos.accountIDs)) { summary in
                try transaction.items.change(TodoContent.self, summary.id, readingBody: false) { todo in
                    let old = todo
                    todo.due = due
                    try TodoRules.checkDates(of: todo, editedFrom: old)
                }
            }
        }
    }

    /// Adds a to-do for each post, which leads back to it.
    public func addTodos(
        about posts: Selection<PostContent>, to account: Account, progress: BulkProgress = BulkProgress()
    )
        async throws
    {
        let sources = posts.accountIDs
        try await undo.perform("make a to-do of \(posts.subject)") { transaction in
            try progress.forEach(posts.ids) { id in
                guard let post = try transaction.reader.headings.item(PostContent.self, id, in: sources) else { return }
                var todo = TodoContent()
                todo.title = post.title.orUntitled
                todo.created = transaction.now
                todo.post = post.uuid
                todo.link = post.link
                try transaction.items.add(todo, to: account.id)
            }
        }
    }

    private func setDone(
        _ todos: Selection<TodoContent>, progress: BulkProgress, to decide: @escaping @Sendable ([TodoSummary]) -> Bool
    ) async throws -> When? {
        try await undo.perform("tick \(todos.subject)") { [zone = clock.zone] transaction in
            let summaries = try transaction.reader.summaries.todos(todos.ids, in: todos.accountIDs)
            let isDone = decide(summaries)
            var nextDue: When?
            try progress.forEach(summaries.filter { $0.isCompleted != isDone }) { summary in
                try transaction.items.change(TodoContent.self, summary.id, readingBody: false) { todo in
                    todo = isDone ? todo.completing(at: transaction.now, zone: zone) : todo.reopened
                    // A to-do that repeats is still open after a tick, and has moved to its next date.
                    if isDone, !todo.isCompleted { nextDue = todo.due }
                }
            }
            return todos.count == 1 ? nextDue : nil
        }
    }
}

extension TodoContent {
    /// An empty to-do beneath `parent`, and on its list.
    public init(subtaskOf parent: Todo) {
        self.init()
        self.parent = parent.uuid
        list = parent.list
    }

    fileprivate var reopened: TodoContent {
        var todo = self
        todo.isCompleted = false
        todo.completedAt = nil
        return todo
    }
}
