import PosternModel
import PosternStore

/// Changing the same fields of any number of to-dos, as one step of undo.
@MainActor
public struct TodoEditService {
    let items: ItemService<TodoContent>

    /// Every tag that a to-do has, in alphabetical order.
    public func tags(in accounts: [AccountID]) -> Query<[String]> {
        items.store.query { reader in
            try reader.tallies.todos(by: .tag, in: accounts).map(\.name).sortedIgnoringCase()
        }
    }

    /// Changes them all or, if any refuses, none.
    ///
    /// - Parameters:
    ///   - verb: What undo calls it, before the name of the to-dos.
    ///   - readingNotes: Unless this is true, `change` sees empty notes and must leave them so.
    /// - Returns: What of the edit stays on this computer, if anything does.
    @discardableResult
    public func edit(
        _ todos: Selection<TodoContent>, verb: String = "edit", readingNotes: Bool = false,
        progress: BulkProgress = BulkProgress(),
        change: @escaping @Sendable (inout TodoContent, Account) throws -> Void
    ) async throws -> String? {
        let accounts = Dictionary(uniqueKeysWithValues: todos.accounts.map { ($0.id, $0) })
        return try await items.undo.perform("\(verb) \(todos.subject)") {
            [rules = items.rules, clock = items.clock] transaction in
            var note: String?
            try progress.forEach(transaction.reader.summaries.todos(todos.ids, in: todos.accountIDs)) { summary in
                guard let account = accounts[summary.account] else { return }
                var old = TodoContent()
                try transaction.items.change(TodoContent.self, summary.id, readingBody: readingNotes) { todo in
                    old = todo
                    try change(&todo, account)
                    todo = rules.normalized(todo, editedFrom: old, clock: clock)
                    note = note ?? account.note(onKeeping: todo, editedFrom: old)
                }
                guard let todo = try transaction.reader.bodiless.item(TodoContent.self, summary.id, in: [account.id])
                else { return }
                try rules.didEdit(todo, from: old, in: transaction)
            }
            return note
        }
    }
}

extension TodoService {
    /// Changing many at once.
    public var edits: TodoEditService { TodoEditService(items: items) }
}
