import PosternCalendar
import PosternModel

extension DateWording {
    /// Such as `15 minutes before, 4 Dec 2026 09:30`.
    public func words(for reminders: [Reminder]) -> String {
        reminders.map { $0.words(naming: full) }.joined(separator: ", ")
    }

    /// Reads reminders as typed. Nothing, or `none`, is no reminder.
    public func reminders(_ text: String) throws -> [Reminder] { try Reminder.list(typed: text, now: now, zone: zone) }
}
