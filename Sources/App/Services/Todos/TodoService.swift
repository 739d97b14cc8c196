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
                    try reader.bodiless.item(TodoContent.self, uuid: $0, in: [todo.account])
                },
                post: try todo.post.flatMap { try reader.bodiless.item(PostContent.self, uuid: $0, in: accounts) },
                subtasks: try reader.items.subtasks(of: todo))
        }
    }

    public func lists(in accounts: [AccountID]) -> Query<TodoLists> {
        store.query { try TodoLists(in: accounts, reader: $0) }
    }

    // MARK: Changing

    /// Ticks them all or, if all are done, takes the ticks back.
    @discardableResult
    public func toggleDone(_ todos: Selection<TodoContent>, progress: BulkProgress = BulkProgress()) async throws
        -> TickOutcome
    {
        // This is decided as the change is made, so that two quick presses come back to the start.
        try await advance(todos, by: .tick, verb: "tick", progress: progress) { $0.allSatisfy(\.isCompleted) }
    }

    /// Reopening a repeating to-do takes its last tick back.
    @discardableResult
    public func setDone(_ isDone: Bool, _ todos: Selection<TodoContent>) async throws -> TickOutcome {
        try await advance(todos, by: .tick, verb: "tick", progress: BulkProgress()) { _ in !isDone }
    }

    /// Moves those that repeat to their next date, without a tick.
    public func skip(_ todos: Selection<TodoContent>, progress: BulkProgress = BulkProgress()) async throws
        -> TickOutcome
    {
        try await advance(todos, by: .skip, verb: "skip", progress: progress)
    }

    /// Moves those that repeat past every date before today.
    public func catchUp(_ todos: Selection<TodoContent>, progress: BulkProgress = BulkProgress()) async throws
        -> TickOutcome
    {
        try await advance(todos, by: .catchUp, verb: "catch up on", progress: progress)
    }

    /// Changes the due date, of a series only this once. A date without a time keeps the old time; nil clears it.
    public func setDue(_ date: When?, of todos: Selection<TodoContent>, progress: BulkProgress = BulkProgress())
        async throws
    {
        try await undo.perform("set the date of \(todos.subject)") { [zone = clock.zone] transaction in
            try progress.forEach(transaction.reader.summaries.todos(todos.ids, in: todos.accountIDs)) { summary in
                try transaction.items.change(TodoContent.self, summary.id, readingBody: false) { todo in
                    let old = todo
                    todo = todo.postponed(to: date, in: zone)
                    try TodoRules.checkDates(of: todo, editedFrom: old)
                }
            }
        }
    }

    /// Adds a to-do for each post, which leads back to it, unless the account has an open one for it already.
    ///
    /// - Returns: How many were added.
    @discardableResult
    public func addTodos(
        about posts: Selection<PostContent>, to account: Account, progress: BulkProgress = BulkProgress()
    ) async throws -> Int {
        let sources = posts.accountIDs
        return try await undo.perform("make a to-do of \(posts.subject)") { transaction in
            let bodiless = transaction.reader.bodiless
            let known = try bodiless.postsWithOpenTodo(in: account.id)
            var count = 0
            try progress.forEach(posts.ids) { id in
                guard let post = try bodiless.item(PostContent.self, id, in: sources), !known.contains(post.uuid)
                else { return }
                var todo = TodoContent()
                todo.title = post.title.orUntitled
                todo.created = transaction.now
                todo.post = post.uuid
                todo.link = post.link
                try transaction.items.add(todo, to: account.id)
                count += 1
            }
            return count
        }
    }

    /// - Parameter goesBack: Whether to take ticks back instead.
    private func advance(
        _ todos: Selection<TodoContent>, by step: Series.Step, verb: String, progress: BulkProgress,
        goesBack: @escaping @Sendable ([TodoSummary]) -> Bool = { _ in false }
    ) async throws -> TickOutcome {
        let plan = store.query { [now = clock.now, zone = clock.zone] reader in
            try SeriesPlan(step, for: todos, now: now, zone: zone, reader: reader)
        }
        return try await undo.perform("\(verb) \(todos.subject)", after: plan) { plan, transaction in
            let summaries = try transaction.reader.summaries.todos(todos.ids, in: todos.accountIDs)
            var ticker = Ticker(plan, accounts: todos.accountIDs, transaction: transaction)
            if goesBack(summaries) {
                try ticker.reopen(summaries, progress: progress)
            } else {
                try ticker.advance(summaries, progress: progress)
            }
            return ticker.outcome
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
}
