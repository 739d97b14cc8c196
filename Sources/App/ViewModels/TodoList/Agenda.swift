import PosternModel
import PosternPresentation
import PosternWording

/// How a view puts its dates. Upcoming, Later and Done have a heading for each day, which their rows do not repeat.
struct Agenda {
    /// Those that have headings.
    static let views: [TodoFilter] = [.upcoming, .later, .done]

    /// Nil for the results of a search.
    let view: TodoFilter?
    let dates: DateWording

    var dateWidth: Int { view == .upcoming || view == .done ? 5 : 18 }

    func heading(above row: TodoRow) -> String? {
        switch view {
        case .upcoming: row.isCompleted ? "Done already" : row.due.map(heading)
        case .later: row.start.map(heading)
        case .done: row.completedAt.map { heading(.moment($0)) } ?? "No date"
        case .today, .overdue, .all, .list, .tag, nil: nil
        }
    }

    /// What the last column says.
    func date(of row: TodoRow) -> Span {
        if view == .done { return Span(row.completedAt.map { time(of: .moment($0)) } ?? "", .secondary) }
        guard let due = row.due else { return Span(view == .today ? "started" : "", .secondary) }
        if view == .upcoming { return Span(time(of: due), .secondary) }
        if !row.isCompleted, dates.isOverdue(due) { return Span("! " + dates.due(due), TextStyle(.error)) }
        // Its time may pass while it is on screen, and its column must then have room for the mark.
        if !due.isAllDay, due.day(in: dates.zone) == dates.today, view != .later {
            return Span("  " + dates.due(due), .secondary)
        }
        return Span((view == .later ? "due " : "") + dates.due(due), .secondary)
    }

    /// Says that a row has not started, unless that is its heading or its due date.
    func remark(on row: TodoRow) -> String? {
        guard view != .later, let start = row.start, start.day(in: dates.zone) > dates.today, start != row.due else {
            return nil
        }
        return "starts \(dates.due(start))"
    }

    private func heading(_ when: When) -> String {
        let day = when.day(in: dates.zone)
        let date = dates.spelledOut(.day(day))
        let brief = day.year == dates.today.year ? date.replacing(" \(day.year)", with: "") : date
        let name = [-1: "Yesterday", 0: "Today", 1: "Tomorrow"][day.number - dates.today.number]
        return name.map { "\($0) · \(brief)" } ?? brief
    }

    private func time(of when: When) -> String {
        when.isAllDay ? "" : dates.zone.wallTime(at: when.date(in: dates.zone)).clock
    }
}
