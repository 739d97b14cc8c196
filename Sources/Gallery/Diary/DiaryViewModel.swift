import PosternKit

/// A calendar, and a line that says how far away its day is.
final class DiaryViewModel: ViewModel {
    let calendar: CalendarModel

    init(needs: any HasClock) {
        let now = needs.clock.now
        calendar = CalendarModel(today: CalendarDay(now, in: needs.clock.timeZone(at: now)))
        super.init(title: "Calendar")
    }

    var distance: Observable<String> {
        calendar.$selection.map { [today = calendar.today] in "Days from today: \($0.number - today.number)" }
    }
}
