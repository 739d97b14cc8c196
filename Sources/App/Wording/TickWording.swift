import PosternCalendar
import PosternModel
import PosternPresentation
import PosternServices

/// Says what has become of repeating to-dos, on screen and by command. No series ends without a word.
public struct TickWording: Sendable {
    private let dates: DateWording
    private let catchingUp: String

    /// - Parameter catchingUp: The sentence that says how to catch up.
    public init(dates: DateWording, catchingUp: String) {
        self.dates = dates
        self.catchingUp = catchingUp
    }

    /// A sentence or two for each to-do.
    ///
    /// - Parameter namesTitles: False when only one to-do was meant.
    public func lines(for outcome: TickOutcome, namesTitles: Bool) -> [String] {
        outcome.entries.map { text(for: $0.result, subject: namesTitles ? $0.title.quoted : "It") }
    }

    /// One line for the status bar; nil if there is nothing to say.
    ///
    /// - Parameter count: How many to-dos were meant.
    public func summary(of outcome: TickOutcome, count: Int) -> String? {
        guard count > 1 else { return lines(for: outcome, namesTitles: false).first }
        let ends = outcome.entries.filter { if case .ended = $0.result { true } else { false } }
        if let first = ends.first(where: { $0.result != .ended(.reachedLimit) }) ?? ends.first {
            let others = ends.count > 1 ? " So it is with \(ends.count - 1) more." : ""
            return text(for: first.result, subject: first.title.quoted) + others
        }
        let behind = outcome.entries.count { if case .moved(_, true) = $0.result { true } else { false } }
        if behind > 0 { return "\(behind.counting("repeating to-do")) still behind. \(catchingUp)" }
        let moved = outcome.entries.count { if case .moved = $0.result { true } else { false } }
        return moved == 0 ? nil : "\(moved.counting("repeating to-do")) moved to the next date."
    }

    private func text(for result: TickOutcome.Result, subject: String) -> String {
        switch result {
        case .moved(let date, let isBehind):
            "\(subject) is next due \(dates.spelledOut(date))." + (isBehind ? " \(catchingUp)" : "")
        case .ended(.reachedLimit): "\(subject) has had its last date, and is done."
        case .ended(.neverAgain): "\(subject) is done for good: its rule gives no further date."
        case .ended(.unreadableRule):
            "\(subject) stays open: Postern cannot follow its rule. Change its date, or its rule."
        case .takenBack(let date): "\(subject) is open again" + (date.map { ", due \(dates.spelledOut($0))." } ?? ".")
        case .setApart: "\(subject) is open again as a to-do of its own. The series stays where it is."
        }
    }
}
