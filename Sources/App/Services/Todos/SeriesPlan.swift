import FoundationEssentials
import PosternCalendar
import PosternModel
import PosternStore

/// The next dates of some repeating to-dos. They are found before the write begins, so that no writer waits for them.
struct SeriesPlan: Sendable {
    let step: Series.Step
    let now: Date
    let zone: Zone
    private var known: [TodoContent: Result<TodoContent, SeriesEnd>] = [:]

    init(_ step: Series.Step, for todos: Selection<TodoContent>, now: Date, zone: Zone, reader: Reader) throws {
        self.step = step
        self.now = now
        self.zone = zone
        for id in try reader.series.repeating(among: todos.ids) {
            guard let todo = try reader.bodiless.item(TodoContent.self, id, in: todos.accountIDs) else { continue }
            known[todo.content] = next(of: todo.content)
        }
    }

    /// A to-do that another process has changed meanwhile is worked out again.
    func next(of todo: TodoContent) -> Result<TodoContent, SeriesEnd> {
        if let result = known[todo] { return result }
        guard let series = Series(todo, now: now, zone: zone) else { return .failure(.reachedLimit) }
        return Result { () throws(SeriesEnd) in try series.next(after: step) }
    }

    func isBehind(_ todo: TodoContent) -> Bool { Series(todo, now: now, zone: zone)?.isBehind == true }
}
