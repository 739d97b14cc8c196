import PosternCalendar
import PosternModel
import PosternStore
import PosternText

extension TodoContent {
    /// A to-do that leads back to a post.
    public mutating func link(to post: Post) {
        self.post = post.uuid
        link = post.link
    }
}

/// Calendars refuse such a to-do, so it is not saved in the first place.
struct DueBeforeStart: Error, CustomStringConvertible {
    let title: String

    var description: String {
        "“\(title.excerpt(limit: 40))” would be due before it starts. Choose a later date, or change its start too."
    }
}

extension Transaction {
    /// Finishes a person's edit of a to-do: checks its dates, and takes its subtasks along to a new list.
    ///
    /// - Parameter old: What it said before the edit.
    public func finishEdit(of todo: Todo, from old: TodoContent) throws {
        if todo.content.isDueBeforeStart, todo.due != old.due || todo.start != old.start {
            throw DueBeforeStart(title: todo.title)
        }
        guard todo.list != old.list else { return }
        for subtask in try family(of: todo).dropFirst() where subtask.list == old.list {
            try items.change(TodoContent.self, subtask.id) { $0.list = todo.list }
        }
    }

    /// Ticks a to-do, which moves a repeating one to its next date, or takes the tick back.
    ///
    /// - Returns: The to-do as it is now.
    @discardableResult
    public func setCompleted(_ isCompleted: Bool, _ id: ItemID, zone: Zone) throws -> TodoContent {
        var result = TodoContent()
        try items.change(TodoContent.self, id) { todo in
            if isCompleted, !todo.isCompleted { todo = todo.completing(at: now, zone: zone) }
            if !isCompleted { (todo.isCompleted, todo.completedAt) = (false, nil) }
            result = todo
        }
        return result
    }

    /// - Returns: How many to-dos went, counting the subtasks.
    @discardableResult
    public func deleteWithSubtasks(_ todo: Todo) throws -> Int {
        let family = try family(of: todo)
        for member in family { try items.delete(TodoContent.self, member.id) }
        return family.count
    }

    /// Moves a to-do with its subtasks.
    @discardableResult
    public func move(_ todo: Todo, to destination: Account) throws -> ItemID {
        try family(of: todo).map { try items.move($0, to: destination.id) }[0]
    }

    /// The to-do first, then all that is beneath it.
    private func family(of todo: Todo) throws -> [Todo] {
        var members = [todo]
        var next = 0
        while next < members.count {
            // Each to-do has one parent, so only the first can come round again.
            members += try reader.items.subtasks(of: members[next]).filter { $0.id != todo.id }
            next += 1
        }
        return members
    }
}
