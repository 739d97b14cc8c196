import PosternBindings
import PosternModel
import PosternPresentation
import PosternWording

extension InlinePrompt {
    /// Lets Tab show and hide a calendar, which writes its day on the line and follows what is typed there. A time of
    /// day that has been typed is kept. Call this once ``onChange`` has been set.
    ///
    /// - Parameter current: The day that the calendar opens on, until another is typed. Nil for today.
    func offerCalendar(from current: When?, dates: DateWording) {
        let calendar = CalendarModel(
            today: CalendarDay(number: dates.today.number),
            selection: current.map { CalendarDay(number: $0.day(in: dates.zone).number) })
        let describe = onChange
        let update: @MainActor (String) -> Void = { [weak self] text in
            if let when = try? dates.when(text) {
                calendar.select(CalendarDay(number: when.day(in: dates.zone).number))
            }
            self?.note = []
            if !text.trimmed.isEmpty { describe?(text) }
            self?.addCalendarHint()
        }
        onChange = update
        update(text.value)
        calendar.onMove = { [weak self] in self?.write(Day(number: $0.number), dates: dates) }
        onTab = { [weak self] in
            guard let self else { return }
            self.calendar = self.calendar == nil ? calendar : nil
            if self.calendar != nil { calendar.move(to: calendar.selection) }
            update(text.value)
        }
    }

    private func write(_ day: Day, dates: DateWording) {
        guard let typed = try? dates.when(text.value), !typed.isAllDay else {
            text.value = dates.full(.day(day))
            return
        }
        let seconds = dates.zone.wallTime(at: typed.date(in: dates.zone)).seconds
        text.value = dates.full(.floating(WallTime(day: day, seconds: seconds)))
    }

    private func addCalendarHint() {
        let hints = calendar == nil ? [("tab", "calendar")] : [("←→", "day"), ("↑↓", "week"), ("pgup pgdn", "month")]
        for (key, meaning) in hints {
            note += [.spaces(note.isEmpty ? 0 : 3), Span(key, .accent), Span(" " + meaning, .secondary)]
        }
    }
}
