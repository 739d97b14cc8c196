import PosternCalendar
import PosternModel
import PosternStore

/// Ticks, skips and reopens to-dos within one transaction.
///
/// A repeating to-do is one item that moves from date to date. Each tick leaves a record in Done, which stays on this
/// computer and holds all that is needed to take the tick back.
struct Ticker {
    private(set) var outcome: TickOutcome = TickOutcome()
    private let plan: SeriesPlan
    private let accounts: [AccountID]
    private let transaction: Transaction

    init(_ plan: SeriesPlan, accounts: [AccountID], transaction: Transaction) {
        self.plan = plan
        self.accounts = accounts
        self.transaction = transaction
    }

    /// Those that repeat come last, so that subtasks which are ticked together with them open again.
    mutating func advance(_ todos: [TodoSummary], progress: BulkProgress) throws {
        let open = todos.filter { !$0.isCompleted }.map(\.id)
        let repeating = Set(try transaction.reader.series.repeating(among: open))
        let others = plan.step == .tick ? open.filter { !repeating.contains($0) } : []
        outcome.unchanged = todos.count - others.count - repeating.count
        try progress.forEachBatch(of: others + open.filter(repeating.contains)) { batch in
            try finish(batch.filter { !repeating.contains($0) })
            for id in batch where repeating.contains(id) { try advance(id) }
        }
    }

    mutating func reopen(_ todos: [TodoSummary], progress: BulkProgress) throws {
        let ticks = try transaction.reader.series.ticks(among: todos.map(\.id))
        let tickIDs = Set(ticks)
        let others = todos.filter { !tickIDs.contains($0.id) }
        try progress.forEach(others) { todo in
            if todo.isCompleted { return try change(todo.id, to: \.reopened) }
            guard let series = try withoutNotes(todo.id), let tick = try transaction.reader.series.lastTick(of: series)
            else {
                outcome.unchanged += 1
                return
            }
            try takeBack(tick, of: series)
        }
        // The latest first, so that several ticks of one to-do are taken back in turn.
        try progress.forEach(ticks.sorted { $0.rawValue > $1.rawValue }) { try reopenTick($0) }
    }

    private func finish(_ ids: [ItemID]) throws {
        let now = transaction.now
        for id in try transaction.bulk.change(ids, from: TodoContent(), to: TodoContent().finished(at: now)) {
            try change(id) { $0.finished(at: now) }
        }
    }

    private mutating func advance(_ id: ItemID) throws {
        guard let todo = try withoutNotes(id) else { return }
        guard plan.step != .catchUp || plan.isBehind(todo.content) else {
            outcome.unchanged += 1
            return
        }
        switch plan.next(of: todo.content) {
        case .success(let next):
            try change(id) { _ in next }
            try renewSubtasks(of: todo, movedTo: next)
            if plan.step == .tick { try transaction.items.add(record(of: todo), to: todo.account) }
            if let date = next.seriesDate { outcome.add(.moved(to: date, isBehind: plan.isBehind(next)), of: next) }
        case .failure(let end):
            if end != .unreadableRule { try change(id) { [transaction] in $0.finished(at: transaction.now) } }
            outcome.add(.ended(end), of: todo.content)
        }
    }

    private func record(of todo: Todo) -> TodoContent {
        var record = todo.content.finished(at: transaction.now)
        record.tickOf = todo.uuid
        record.parent = nil
        record.order = nil
        return record
    }

    /// A subtask that repeats by a rule of its own keeps to that, and so does all that is beneath it.
    private func renewSubtasks(of todo: Todo, movedTo next: TodoContent) throws {
        var parents = [todo.id]
        while let parent = parents.popLast() {
            // If the parents form a cycle, it can only lead back to the starting to-do, so skip that one.
            let subtasks = try transaction.reader.bodiless.subtaskIDs(of: parent).filter { $0 != todo.id }
            for id in subtasks where try withoutNotes(id)?.recurrence == nil {
                try change(id) { [plan] in $0.renewed(asParentMoves: todo.content, to: next, in: plan.zone) }
                parents.append(id)
            }
        }
    }

    private mutating func reopenTick(_ id: ItemID) throws {
        guard let tick = try withoutNotes(id), let uuid = tick.tickOf else { return }
        if let series = try transaction.reader.bodiless.item(TodoContent.self, uuid: uuid, in: [tick.account]),
            !series.isCompleted, try transaction.reader.series.lastTick(of: series)?.id == id
        {
            return try takeBack(tick, of: series)
        }
        var single = tick.content.reopened
        single.tickOf = nil
        single.recurrence = nil
        try transaction.items.add(single.following(editOf: single, in: plan.zone), to: tick.account)
        try remove(tick)
        outcome.add(.setApart, of: single)
    }

    private mutating func takeBack(_ tick: Todo, of series: Todo) throws {
        let restored = series.content.takingBack(tick.content, now: plan.now, zone: plan.zone)
        try change(series.id) { _ in restored }
        try renewSubtasks(of: series, movedTo: restored)
        try remove(tick)
        outcome.add(.takenBack(to: restored.seriesDate), of: restored)
    }

    private func remove(_ tick: Todo) throws {
        try transaction.withOrigin(.undo) { try transaction.items.delete(TodoContent.self, tick.id) }
    }

    private func withoutNotes(_ id: ItemID) throws -> Todo? {
        try transaction.reader.bodiless.item(TodoContent.self, id, in: accounts)
    }

    private func change(_ id: ItemID, to edited: (TodoContent) -> TodoContent) throws {
        try transaction.items.change(TodoContent.self, id, readingBody: false) { $0 = edited($0) }
    }
}
