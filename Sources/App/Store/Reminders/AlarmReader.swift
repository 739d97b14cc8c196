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
    let silentUntil: Date
}

/// A to-do, one or more of whose alarms have come.
public struct DueAlarms: Sendable {
    public let todo: ItemID
    /// Whether all of them are too old to ring, or were dismissed.
    public fileprivate(set) var areSilent: Bool = true
    /// The later dates of its series are silent up to this time too.
    public fileprivate(set) var silentUntil: Date = .distantPast
    var keys: [Int] = []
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

    /// Those whose time has come, by to-do, the earliest first.
    public func due(at now: Date, in accounts: [AccountID], zone: Zone) throws -> [DueAlarms] {
        let near = try alarms(upTo: now.wholeSeconds + Alarm.widestOffset, in: accounts, zone: zone)
        var due: [DueAlarms] = []
        var indices: [ItemID: Int] = [:]
        for alarm in near where alarm.moment <= now {
            let index = indices[alarm.todo] ?? due.count
            indices[alarm.todo] = index
            if index == due.count { due.append(DueAlarms(todo: alarm.todo)) }
            if alarm.moment > alarm.silentUntil { due[index].areSilent = false }
            due[index].silentUntil = max(due[index].silentUntil, alarm.silentUntil)
            due[index].keys.append(alarm.roughly)
        }
        return due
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
            return Alarm(todo: todo, roughly: roughly, moment: moment, silentUntil: try row.next())
        }
        return alarms.sorted { ($0.moment, $0.todo.rawValue) < ($1.moment, $1.todo.rawValue) }
    }
}
