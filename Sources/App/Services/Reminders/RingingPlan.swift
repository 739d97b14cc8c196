import FoundationEssentials
import PosternCalendar
import PosternModel
import PosternStore

/// Which to-dos ring now, and when those that repeat ring next. The dates are found before the write begins, so that no
/// writer waits for them.
struct RingingPlan: Sendable {
    private struct Question: Hashable {
        let todo: TodoContent
        let after: Date
    }

    private let accounts: [AccountID]
    private let now: Date
    private let zone: Zone
    private var known: [Question: LaterReminder?] = [:]

    init(in accounts: [AccountID], now: Date, zone: Zone, reader: Reader) throws {
        self.accounts = accounts
        self.now = now
        self.zone = zone
        for case (let alarms, let todo?) in try due(in: reader) where todo.recurrence != nil {
            for date in alarms.areSilent ? [now, alarms.silentUntil] : [now] {
                known.updateValue(reminder(of: todo, after: date), forKey: Question(todo: todo.content, after: date))
            }
        }
    }

    /// - Returns: The to-dos that are to ring, each once however many of its dates have passed, the earliest first.
    func carryOut(in transaction: Transaction) throws -> [Todo] {
        var ringing: [Todo] = []
        for (alarms, todo) in try due(in: transaction.reader) {
            try transaction.alarms.markAsRung(alarms, at: now)
            guard let todo else { continue }
            if let next = reminder(of: todo, after: now) {
                try transaction.alarms.add(next.reminder, of: next.todo, following: alarms)
            }
            if !alarms.areSilent || hasLaterDateCome(of: todo, since: alarms.silentUntil) { ringing.append(todo) }
        }
        return ringing
    }

    private func due(in reader: Reader) throws -> [(alarms: DueAlarms, todo: Todo?)] {
        try reader.alarms.due(at: now, in: accounts, zone: zone).map { alarms in
            (alarms, try reader.bodiless.item(TodoContent.self, alarms.todo, in: accounts))
        }
    }

    private func hasLaterDateCome(of todo: Todo, since date: Date) -> Bool {
        reminder(of: todo, after: date).map { $0.moment <= now } ?? false
    }

    /// A to-do that another process has changed meanwhile is worked out again.
    private func reminder(of todo: Todo, after date: Date) -> LaterReminder? {
        if let answer = known[Question(todo: todo.content, after: date)] { return answer }
        return LaterReminder.first(of: todo.content, after: date, zone: zone)
    }
}
