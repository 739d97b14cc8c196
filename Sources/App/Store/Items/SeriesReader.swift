import PosternModel

/// Repeating to-dos, and the records of their ticks.
public struct SeriesReader {
    let items: ItemReader

    /// Those that are open and have a rule.
    public func repeating(among ids: [ItemID]) throws -> [ItemID] {
        try select(among: ids, where: "recurrence IS NOT NULL AND NOT completed")
    }

    public func ticks(among ids: [ItemID]) throws -> [ItemID] { try select(among: ids, where: "tickOf IS NOT NULL") }

    public func lastTick(of todo: Todo) throws -> Todo? {
        let newest: SQL = """
            SELECT id FROM todos INDEXED BY todosByTick
            WHERE account = \(todo.account) AND tickOf = \(todo.uuid) AND NOT deleted ORDER BY id DESC LIMIT 1
            """
        return try items.stored(TodoContent.self, where: "id = (\(newest))", includingBody: false).first?.item
    }

    private func select(among ids: [ItemID], where condition: SQL) throws -> [ItemID] {
        try items.database.all(
            """
            SELECT todos.id FROM json_each(\(ids.jsonArray)) AS wanted CROSS JOIN todos ON todos.id = wanted.value
            WHERE NOT deleted AND \(condition)
            """
        ) { try $0.next() }
    }
}

extension Reader {
    public var series: SeriesReader { SeriesReader(items: items) }
}
