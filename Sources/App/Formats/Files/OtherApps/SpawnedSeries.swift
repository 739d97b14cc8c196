import PosternCalendar
import PosternModel

/// A series that another program keeps as a pattern and one task for each date. Here it is one to-do, and its ticks.
struct SpawnedSeries {
    var pattern: PortableItem<TodoContent>?
    var tasks: [PortableItem<TodoContent>] = []
    /// Nil once the series has been stopped, or if its rule cannot be read.
    var rule: String?

    /// - Parameter uuid: That of the pattern, which the one to-do takes.
    func items(uuid: String, options: ImportOptions) -> [PortableItem<TodoContent>] {
        guard let rule else { return tasks.isEmpty ? [pattern].compactMap(\.self) : tasks }
        func date(of task: PortableItem<TodoContent>) -> Int {
            task.content.seriesDate?.date(in: options.zone).wholeSeconds ?? 0
        }
        let inOrder = tasks.sorted { date(of: $0) < date(of: $1) }
        guard var current = inOrder.first(where: { !$0.content.isCompleted }) ?? inOrder.last ?? pattern else {
            return []
        }
        let done = inOrder.filter(\.content.isCompleted)
        let setApart = inOrder.filter { !$0.content.isCompleted && $0.content.hasDetails(lackingIn: current.content) }
        let hadAllDone = current.content.isCompleted
        current.uuid = uuid
        current.content = current.content.reopened
        current.content.recurrence = rule
        if hadAllDone {
            guard let next = try? Series(current.content, now: options.now, zone: options.zone)?.next(after: .skip)
            else {
                return tasks
            }
            current.content = next
        } else {
            // A later date that was done early, or that has become a to-do of its own, does not come again.
            let isNamedByStart = current.content.start != nil
            current.content.excludedDates = (done + setApart).filter { date(of: $0) > date(of: current) }
                .compactMap { isNamedByStart ? $0.content.start ?? $0.content.due : $0.content.seriesDate }
        }
        return [current] + setApart
            + done.map { task in
                var tick = task
                tick.content.tickOf = uuid
                tick.content.recurrence = rule
                tick.content.parent = nil
                return tick
            }
    }
}

extension TodoContent {
    /// Whether something would be lost if `series` stood for this date too.
    fileprivate func hasDetails(lackingIn series: TodoContent) -> Bool {
        let filled = differences(from: TodoContent()).intersection([.title, .notes, .priority, .list, .link, .parent])
        return !filled.isDisjoint(with: differences(from: series)) || !Set(tags).isSubset(of: series.tags)
            || (start != nil && series.start == nil)
    }
}
