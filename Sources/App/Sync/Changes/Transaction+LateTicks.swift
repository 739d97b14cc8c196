import PosternModel
import PosternStore

extension Transaction {
    /// Opens a step of a repeating to-do again, if a merge has joined one side's tick to the other side's later date.
    ///
    /// - Parameter step: As it was here before the merge.
    func dropLateTick(of step: Todo, mergedWith theirs: TodoContent) throws {
        guard step.isPending, step.isCompleted != theirs.isCompleted, step.recurrence == nil else { return }
        let ticked = step.isCompleted ? step.content : theirs
        guard let merged = try reader.bodiless.item(TodoContent.self, step.id, in: [step.account]), merged.isCompleted,
            let tickedDate = ticked.due ?? ticked.start, let date = merged.due ?? merged.start,
            tickedDate.date(in: .utc) < date.date(in: .utc),
            try isBeneathSeries(merged), try !reader.permissions.isReadOnly(merged)
        else { return }
        try items.change(TodoContent.self, step.id) { todo in
            todo.isCompleted = false
            todo.completedAt = nil
        }
    }

    private func isBeneathSeries(_ step: Todo) throws -> Bool {
        var seen: Set<String> = []
        var next = step.parent
        while let uuid = next, seen.insert(uuid).inserted,
            let parent = try reader.bodiless.item(TodoContent.self, uuid: uuid, in: [step.account])
        {
            if parent.recurrence != nil { return !parent.isCompleted }
            next = parent.parent
        }
        return false
    }
}
