import FoundationEssentials
import PosternModel

/// Which date of its series a to-do is on.
///
/// Postern, like most programs, moves the to-do itself from date to date. Others leave it on its first date, and mark
/// single dates as done, excluded or moved.
extension CalendarTodo {
    /// The fields that the marks on single dates bear on.
    static let seriesFields: Set<FieldName> = [
        .start, .due, .recurrence, .postponedFrom, .excludedDates, .reminders, .completed, .completedAt,
    ]

    private static let ownRuleParts: [(part: String, property: String)] = [
        ("X-DAYS", "X-POSTERN-REPEAT-DAYS"), ("X-FROM", "X-POSTERN-REPEAT-FROM"),
    ]
    private static let postponedFrom: String = "X-POSTERN-POSTPONED-FROM"
    private static let postponedTo: String = "X-POSTERN-POSTPONED-TO"

    var hasMarkedDates: Bool {
        todo["RRULE"] != nil && !todo.isOverride && (todo["EXDATE"] != nil || !overrides.isEmpty)
    }

    // MARK: Reading

    var rule: String? {
        guard let standard = todo["RRULE"]?.value.trimmed, !standard.isEmpty else { return nil }
        let own = Self.ownRuleParts.compactMap { part, property in todo[property].map { "\(part)=\($0.value.trimmed)" }
        }
        return ([standard] + own).joined(separator: ";")
    }

    /// The note of a postponement holds only until another program moves the date.
    func postponement(of todo: TodoContent) -> When? {
        guard todo.recurrence != nil, let target = self.todo[Self.postponedTo].flatMap({ When(iso: $0.text) }),
            target.date(in: .utc) == todo.seriesDate?.date(in: .utc)
        else { return nil }
        return self.todo[Self.postponedFrom].flatMap { When(iso: $0.text) }
    }

    /// The to-do on the first of its dates that is neither done nor excluded.
    func onOpenDate(_ first: TodoContent) -> TodoContent {
        guard hasMarkedDates, let firstDate = first.namedDate else { return first }
        let finished = overrides.filter(\.isFinished)
        let closed = (todo.all("EXDATE") + finished.compactMap { $0["RECURRENCE-ID"] }).flatMap(dates)
        var content = first
        content.excludedDates = closed
        if first.isCompleted || !closed.contains(where: firstDate.isNamed) {
            let date = SeriesDate(firstDate, home: .utc)
            content.excludedDates = Exclusions(closed, on: date).dates(after: date.wall)
        } else {
            do throws(SeriesEnd) {
                content = try Series(content, now: firstDate.date(in: .utc), zone: .utc)?.next(after: .skip) ?? first
            } catch {
                content = first
                content.isCompleted = error == .reachedLimit
                content.completedAt = content.isCompleted ? finished.compactMap { $0["COMPLETED"]?.stamp }.max() : nil
                return content
            }
        }
        guard content.postponedFrom == nil, let override = overrides.first(where: { isOpen($0, on: content) }),
            let date = override[content.due == nil ? "DTSTART" : "DUE"].flatMap({ dates(in: $0).first })
        else { return content }
        let moved = content.postponed(to: date, in: .utc)
        return moved.isDueBeforeStart ? content : moved
    }

    // MARK: Writing

    mutating func writeRule(_ text: String?) {
        let rule = text.flatMap(RecurrenceRule.init)
        let hasOwnParts = Self.ownRuleParts.contains { rule?[$0.part] != nil }
        todo.set("RRULE", to: hasOwnParts ? rule?.standard.description : text)
        for (part, property) in Self.ownRuleParts { todo.set(property, to: rule?[part]) }
    }

    /// A postponed date is written as the to-do's own, so that every program shows it, with a note of the series' date.
    mutating func writePostponement(of content: TodoContent) {
        let written = (todo["DUE"] ?? todo["DTSTART"]).flatMap { dates(in: $0).first }
        todo.set(Self.postponedFrom, toText: content.postponedFrom?.description)
        todo.set(Self.postponedTo, toText: content.postponedFrom == nil ? nil : written?.description)
    }

    mutating func writeExclusions(of content: TodoContent) {
        guard !content.excludedDates.isEmpty else { return }
        let known = Set((todo.all("EXDATE") + overrides.compactMap { $0["RECURRENCE-ID"] }).flatMap(dates))
        for date in content.excludedDates where !known.contains(date) && content.namedDate?.isNamed(by: date) != true {
            let (value, parameters) = property(for: date)
            todo.set("EXDATE", to: value, parameters: parameters) { _ in false }
        }
    }

    /// Makes the marks on single dates agree with a to-do that has gone from `old` to `content`.
    ///
    /// - Returns: What the to-do itself must say. Where its date has an override, that holds any postponement.
    mutating func writeMarks(for content: TodoContent, movedFrom old: TodoContent, at now: Date) -> TodoContent {
        guard let date = content.namedDate, content.recurrence != nil else { return content }
        if !content.isCompleted { stopExcluding(date) }
        var hasOverride = false
        editOverrides { object, override in
            let isOnDate = object.names(date, in: override)
            if isOnDate, !content.isCompleted {
                if override.isFinished { override.markDone(false, at: nil) }
                for (name, when) in [("DTSTART", content.start), ("DUE", content.due)] {
                    let (value, parameters) = object.property(for: when)
                    override.set(name, to: value, parameters: parameters)
                }
                override.set("DURATION", to: nil)
                hasOverride = true
            } else if object.isOpen(override, on: old) {
                override.markDone(true, at: now)
            }
        }
        return hasOverride ? content.unpostponed(in: .utc) : content
    }

    private mutating func stopExcluding(_ date: When) {
        for line in todo.all("EXDATE") where dates(in: line).contains(where: date.isNamed) {
            let others = line.value.split(separator: ",").filter {
                !dates(in: ContentLine("EXDATE", parameters: line.parameters, value: String($0)))
                    .contains(where: date.isNamed)
            }
            let value = others.isEmpty ? nil : others.joined(separator: ",")
            todo.set("EXDATE", to: value, parameters: line.parameters) { $0.folded == line.folded }
        }
    }

    private func isOpen(_ override: Component, on todo: TodoContent) -> Bool {
        !override.isFinished && todo.namedDate.map { names($0, in: override) } == true
    }

    private func names(_ date: When, in override: Component) -> Bool {
        override["RECURRENCE-ID"].map(dates)?.contains(where: date.isNamed) == true
    }
}

extension TodoContent {
    /// The date by which iCalendar knows this one of its series.
    fileprivate var namedDate: When? { due == nil ? postponedFrom ?? start : start ?? postponedFrom ?? due }
}

extension When {
    fileprivate func isNamed(by other: When) -> Bool {
        let date = SeriesDate(self, home: .utc)
        return Exclusions([other], on: date).end(ofOneAt: date.wall) != nil
    }
}
