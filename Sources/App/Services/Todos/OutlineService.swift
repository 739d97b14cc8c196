import PosternModel
import PosternPresentation
import PosternStore

/// To-dos as an outline: how a view is sorted, what is folded, and which to-do stands beneath or before which.
@MainActor
public struct OutlineService {
    public enum Direction: Sendable {
        case up, down
    }

    let items: ItemService<TodoContent>

    private var store: ObservedStore { items.store }

    // MARK: Reading

    /// It is read on this thread, as a list's rows are.
    public func order(of view: TodoFilter) throws -> TodoOrder {
        try store.base.read { try $0.outline.order(of: view) }
    }

    /// A view as a screen shows it: in its own order, without what is folded away or has not started.
    public func listing(_ view: TodoFilter, in accounts: [AccountID], includingDone: Bool) -> ItemListing<TodoRow> {
        let clock = items.clock
        let listing = try? store.base.read {
            try $0.outline.listing(
                of: view, in: accounts, includingCompleted: includingDone, now: clock.now, zone: clock.zone)
        }
        // If that cannot be read then neither can the rows, and the list shows why.
        return ItemListing(
            listing: listing ?? .todos(in: accounts, includingCompleted: false), store: store, clock: clock)
    }

    /// How many to-dos of All, a list or a tag start after today. It is read on this thread, from a counter.
    public func laterCount(of view: TodoFilter, in accounts: [AccountID]) throws -> Int {
        let clock = items.clock
        return try store.base.read {
            try $0.outline.laterCount(of: view, in: accounts, now: clock.now, zone: clock.zone)
        }
    }

    /// The open to-dos, at any depth, that ticking the selection would leave beneath a finished one. The subtasks of one
    /// that repeats are left out, since they open again with it.
    public func subtasksLeftOpen(byTicking todos: Selection<TodoContent>) -> Query<[ItemID]> {
        store.query { [rules = items.rules] reader in
            let selected = Set(todos.ids)
            let subtasks = try rules.dependents(of: reader.outline.openParents(among: todos.ids), reader: reader)
                .filter { !selected.contains($0) }
            return try reader.summaries.todos(subtasks, in: todos.accountIDs).filter { !$0.isCompleted }.map(\.id)
        }
    }

    // MARK: Arranging, on this computer only

    public func sort(_ view: TodoFilter, by order: TodoOrder) async throws {
        try await store.write { try $0.outline.setOrder(order, of: view) }
    }

    /// Folds each of these that has subtasks, or unfolds it.
    public func setFolded(_ isFolded: Bool, _ ids: Set<ItemID>) async throws {
        try await store.write { transaction in
            for id in ids { try transaction.outline.setFolded(isFolded, id) }
        }
    }

    /// Nil unless it is a subtask.
    public func parent(of id: ItemID) -> Query<ItemID?> { store.query { try $0.outline.parent(of: id) } }

    // MARK: Editing

    /// How many to-dos `adoptOrder` would edit before this one could move. Nil if it is at that end of the view already.
    public func editsToAdoptOrder(
        of view: TodoFilter, in accounts: [AccountID], moving id: ItemID, _ direction: Direction
    ) -> Query<Int?> {
        store.query { [clock = items.clock] reader in
            let listing = try reader.outline.listing(
                of: view, in: accounts, includingCompleted: false, now: clock.now, zone: clock.zone)
            let roots = try reader.outline.roots(in: listing)
            guard roots.contains(where: { $0.id == id }) else { throw OutlineRefusal.notInView }
            let end = direction == .up ? roots.first : roots.last
            return end?.id == id ? nil : ManualOrder.positions(adopting: roots).count
        }
    }

    /// Sorts a view by hand, with its open to-dos in the order in which they stand now.
    public func adoptOrder(of view: TodoFilter, in accounts: [AccountID], progress: BulkProgress) async throws {
        try await edit("order by hand", in: view, of: accounts) { try $0.adoptOrder(progress: progress) }
    }

    /// Moves a to-do past its next open sibling, if it has one. If it is no subtask, the view must be sorted by hand.
    public func move(_ todo: Todo, _ direction: Direction, in view: TodoFilter, of accounts: [AccountID]) async throws {
        try await edit("move \(todo.title.quoted)", in: view, of: accounts) { try $0.move(todo.id, direction) }
    }

    /// Makes them subtasks of the sibling above the first of them.
    public func indent(
        _ todos: Selection<TodoContent>, in view: TodoFilter, of accounts: [AccountID],
        progress: BulkProgress = BulkProgress()
    ) async throws {
        try await edit("indent \(todos.subject)", in: view, of: accounts) {
            try $0.indent(todos.ids, progress: progress)
        }
    }

    /// Makes each a sibling of its parent.
    ///
    /// - Returns: False if none of them is a subtask.
    public func outdent(
        _ todos: Selection<TodoContent>, in view: TodoFilter, of accounts: [AccountID],
        progress: BulkProgress = BulkProgress()
    ) async throws -> Bool {
        try await edit("outdent \(todos.subject)", in: view, of: accounts) {
            try $0.outdent(todos.ids, progress: progress)
        }
    }

    /// Throws unless each of `todos` may become a subtask of `parent`. It reads on this thread, and is for commands.
    public func check(_ parent: Todo, canTake todos: Selection<TodoContent>) throws {
        try store.base.read { reader in
            for summary in try reader.summaries.todos(todos.ids, in: todos.accountIDs) {
                try OutlineEdit.check(parent, canTake: summary.id, in: summary.account, reader: reader)
            }
        }
    }

    private func edit<Value: Sendable>(
        _ name: String, in view: TodoFilter, of accounts: [AccountID],
        _ body: @escaping @Sendable (OutlineEdit) throws -> Value
    ) async throws -> Value {
        try await items.undo.perform(name) { [rules = items.rules, clock = items.clock] transaction in
            try body(OutlineEdit(view, in: accounts, clock: clock, rules: rules, transaction: transaction))
        }
    }
}

extension TodoService {
    /// Sorting, folding, indenting and reordering.
    public var outline: OutlineService { OutlineService(items: items) }
}
