import FoundationEssentials

extension Reminder {
    /// A reminder counts from a date that the to-do lacks, and so would never ring.
    public struct NoDate: Error, CustomStringConvertible {
        public var description: String {
            "There is no date to count from. Set one first, or name a time, such as fri 9am."
        }
    }

    /// As `moment(for:in:)`, for a reminder that the person has just asked for.
    public func requireMoment(for todo: TodoContent, in zone: Zone) throws -> Date {
        guard let moment = moment(for: todo, in: zone) else { throw NoDate() }
        return moment
    }
}
