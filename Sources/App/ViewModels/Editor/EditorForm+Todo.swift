import PosternCalendar
import PosternModel
import PosternPresentation
import PosternWording

extension EditorForm<TodoContent> {
    public static var todo: Self {
        EditorForm(
            newTitle: "New to-do", editTitle: "Edit to-do", textField: .notes, offersAccounts: true,
            rows: { _, dates in
                [
                    Row(name: .title, rules: [.required]),
                    Row(name: .due, placeholder: "tomorrow 9am, fri, 1 March", rules: [.notBeforeStart(dates)]),
                    Row(name: .priority, placeholder: "1, the highest, to 9"),
                    Row(name: .list),
                    Row(name: .tags, placeholder: "with commas between"),
                    Row(name: .recurrence, placeholder: "every 2nd tuesday, weekdays, 3 days after done"),
                    Row(name: .reminders, placeholder: "15 minutes before, tomorrow 9am"),
                    Row(name: .notes),
                    Row(name: .start, isAdvanced: true),
                    Row(name: .link, isAdvanced: true),
                ]
            })
    }
}

extension FieldRule {
    /// A date that cannot be read is reported by its own field, so this passes over it.
    fileprivate static func notBeforeStart(_ dates: DateWording) -> FieldRule {
        FieldRule { _, values in
            guard let start = (try? dates.when(values.text(FieldName.start.rawValue)))?.day(in: dates.zone),
                let due = (try? dates.when(values.text(FieldName.due.rawValue)))?.day(in: dates.zone), due < start
            else { return nil }
            return "It cannot be due before it starts, on \(dates.full(.day(start)))."
        }
    }
}
