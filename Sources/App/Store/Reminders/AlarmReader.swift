import FoundationEssentials
import PosternModel

/// One time at which a to-do is to ring.
struct Alarm {
    /// No zone is further from UTC than this, in seconds.
    static let widestOffset: Int = 15 * 3600

    let todo: ItemID
    /// The column of that name, which tells it from the to-do's other alarms.
    let roughly: Int
    let moment: Date
    let isSilent: Bool
}

/// The reminders that have yet to ring. Nothing here reads the to-dos themselves.
public struct AlarmReader {
    let database: Database

    /// When the next one is to ring, which may be in the past.
    public func next(in accounts: [AccountID], zone: Zone) throws -> Date? {
        let firsts: [Int] = try accounts.compactMap {
            try database.value("SELECT min(roughly) FROM alarms WHERE account = \($0) AND NOT rung")
        }
        guard let first = firsts.min() else { return nil }
        return try alarms(upTo: first + 2 * Alarm.widestOffset, in: accounts, zone: zone).first?.moment
    }

    /// Those whose time has come, the earliest first.
    func due(at now: Date, in accounts: [AccountID], zone: Zone) throws -> [Alarm] {
        try alarms(upTo: now.wholeSeconds + Alarm.widestOffset, in: accounts, zone: zone).filter { $0.moment <= now }
    }

    private func alarms(upTo limit: Int, in accounts: [AccountID], zone: Zone) throws -> [Alarm] {
        let alarms = try database.all(
            """
            SELECT todo, roughly, reminder, start, due, silentUntil FROM alarms
            WHERE account IN (\(each: accounts)) AND NOT rung AND roughly <= \(limit)
            """
        ) { row in
            let todo: ItemID = try row.next()
            let roughly: Int = try row.next()
            let reminder = Reminder(line: try row.next())
            var dates = TodoContent()
            dates.start = try row.next()
            dates.due = try row.next()
            let moment = reminder?.moment(for: dates, in: zone) ?? Date(timeIntervalSince1970: Double(roughly))
            return Alarm(todo: todo, roughly: roughly, moment: moment, isSilent: try moment <= row.next(Date.self))
        }
        return alarms.sorted { ($0.moment, $0.todo.rawValue) < ($1.moment, $1.todo.rawValue) }
    }
}
