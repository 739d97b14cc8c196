import FoundationEssentials
import PosternModel

/// Reminders are alarms. Only an alarm's trigger is Postern's to change: its sound, its text and the rest stay.
extension CalendarTodo {
    /// Each once, though several alarms may share a trigger.
    var reminders: [Reminder] {
        var seen: Set<Reminder> = []
        return todo.inner(named: "VALARM").compactMap(reminder).filter { seen.insert($0).inserted }
    }

    /// When an alarm was last dismissed, as RFC 9074 or Thunderbird notes it.
    var acknowledged: Date? {
        let lines = todo.inner(named: "VALARM").map { $0["ACKNOWLEDGED"] } + [todo["X-MOZ-LASTACK"]]
        return lines.compactMap { $0?.stamp }.max()
    }

    /// A reminder that has changed takes over the alarms of one that has gone.
    mutating func writeAlarms(_ wanted: [Reminder]) {
        let present = reminders
        var added = wanted.filter { !present.contains($0) }
        var successors: [Reminder: Reminder] = [:]
        for old in present where !wanted.contains(old) && !added.isEmpty {
            successors[old] = added.remove(at: added.firstIndex { $0.isAtMoment == old.isAtMoment } ?? 0)
        }
        let unchanged = self
        todo.replaceInner(named: "VALARM") { alarm in
            guard let old = unchanged.reminder(of: alarm), !wanted.contains(old) else { return alarm }
            return successors[old].map(alarm.triggered)
        }
        for reminder in added {
            let lines = [ContentLine("ACTION", value: "DISPLAY"), ContentLine("DESCRIPTION", value: "Reminder")]
            todo.append(Component("VALARM", body: lines).triggered(by: reminder))
        }
    }

    /// Nil for an alarm that rings at a place or not at all, and for one that cannot be read. Those are left alone.
    private func reminder(of alarm: Component) -> Reminder? {
        guard let trigger = alarm["TRIGGER"], alarm["ACTION"]?.value.trimmed.uppercased() != "NONE",
            alarm["PROXIMITY"] == nil, alarm["X-APPLE-PROXIMITY"] == nil
        else { return nil }
        guard let offset = Int(calendarDuration: trigger.value) else {
            return dates(in: trigger).first.map { .at($0.date(in: .utc)) }
        }
        guard Reminder.offsets.contains(offset) else { return nil }
        // The standard counts from the start unless it is told otherwise. Programs use the due date if there is none.
        let related = trigger["RELATED"]?.uppercased() ?? (todo["DTSTART"] == nil ? "END" : "START")
        return related == "END" ? .due(offset: offset) : .start(offset: offset)
    }
}

extension Component {
    fileprivate func triggered(by reminder: Reminder) -> Component {
        var alarm = self
        switch reminder {
        case .at(let date): alarm.set("TRIGGER", to: When.moment(date).calendarValue, parameters: ["VALUE=DATE-TIME"])
        case .due(let offset): alarm.set("TRIGGER", to: offset.calendarDuration, parameters: ["RELATED=END"])
        case .start(let offset): alarm.set("TRIGGER", to: offset.calendarDuration, parameters: ["RELATED=START"])
        }
        return alarm
    }
}

extension Reminder {
    fileprivate var isAtMoment: Bool { if case .at = self { true } else { false } }
}
