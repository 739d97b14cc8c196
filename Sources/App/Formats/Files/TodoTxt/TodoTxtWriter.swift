import FoundationEssentials
import PosternCalendar
import PosternModel
import PosternText

/// Writes a to-do as one line of todo.txt.
public enum TodoTxtWriter {
    /// The line, without its ending. Days and times are those of `zone`.
    public static func text(of todo: Todo, zone: Zone) -> String {
        let letter = todo.priority.flatMap { Unicode.Scalar(0x40 + $0) }.map(String.init)
        let created = todo.created.map { day(of: $0, in: zone) }
        let completed = todo.completedAt.map { day(of: $0, in: zone) }
        // One date after the x is the day of completion, so the day of creation cannot stand alone there.
        let head =
            todo.isCompleted
            ? ["x", completed, completed == nil ? nil : created] : [letter.map { "(\($0))" }, created]
        let title = TodoTxtSyntax.words(of: todo.title).enumerated().map {
            (TodoTxtSyntax.needsEscape($1, isFirst: $0 == 0) ? "\\" : "") + $1
        }
        let list = todo.list.map { name in "+" + name.percentEncoded { isReserved($0) || name.allSatisfy(\.isNumber) } }
        let tags = todo.tags.map { "@" + $0.percentEncoded(where: isReserved) }
        let period = todo.recurrence.flatMap(period)
        let time = todo.due.flatMap { $0.isAllDay ? nil : zone.wallTime(at: $0.date(in: zone)).clock }
        let pairs: [(TodoTxtSyntax.Key, String?)] = [
            (.start, todo.start?.day(in: zone).description), (.due, todo.due?.day(in: zone).description), (.time, time),
            (.rec, period), (.rrule, period == nil ? todo.recurrence : nil), (.pri, todo.isCompleted ? letter : nil),
            (.link, todo.link), (.note, todo.notes), (.parent, todo.parent), (.uuid, todo.uuid),
        ]
        let tail = pairs.compactMap { key, value in
            value.flatMap { $0.isEmpty ? nil : "\(key.rawValue):\($0.percentEncoded(where: isReserved))" }
        }
        return [head.compactMap { $0 }, title, list.map { [$0] } ?? [], tags, tail].joined().joined(separator: " ")
    }

    private static func isReserved(_ scalar: Unicode.Scalar) -> Bool {
        scalar == "%" || scalar.properties.isWhitespace || scalar.isTerminalControl
    }

    private static func day(of date: Date, in zone: Zone) -> String {
        (WallTime(date).seconds == TodoTxtSyntax.noon ? WallTime(date) : zone.wallTime(at: date)).day.description
    }

    /// Such as `+2w`, for a rule that says no more than that.
    private static func period(of text: String) -> String? {
        guard let rule = RecurrenceRule(text) else { return nil }
        let sign = rule.countsFromCompletion ? "" : "+"
        let periods = (TodoTxtSyntax.units.keys + ["b"]).map { "\(sign)\(rule.interval)\($0)" }
        return periods.first { TodoTxtSyntax.rule(period: $0) == text }
    }
}
