import PosternKit
import PosternKitTesting
import Testing

@MainActor
struct MonthCalendarTests {
    /// Sunday 31 January 2027.
    private let model = CalendarModel(today: CalendarDay(number: 20_849))

    private func date(after keys: Key...) -> [Int] {
        for key in keys { MonthCalendar(model).press(key) }
        return [model.selection.year, model.selection.month, model.selection.day]
    }

    @Test func `a month starts on its weekday, and the selection shows without colour`() {
        #expect(
            MonthCalendar(model).snapshot(columns: 28, rows: 8).lines == [
                " ‹      January 2027      ›",
                " Mo  Tu  We  Th  Fr  Sa  Su",
                "                  1   2   3",
                "  4   5   6   7   8   9  10",
                " 11  12  13  14  15  16  17",
                " 18  19  20  21  22  23  24",
                " 25  26  27  28  29  30 [31]",
                "",
            ])
    }

    @Test func `keys move by a day, a week and a month, and back to today`() {
        #expect(date(after: .pageDown) == [2027, 2, 28])
        #expect(date(after: .right, .down) == [2027, 3, 8])
        #expect(date(after: .pageUp, .pageUp, .pageUp, .up, .left) == [2026, 11, 30])
        #expect(date(after: .home) == [2027, 1, 31])
    }

    @Test func `the selection stops at either end of the calendar`() {
        model.select(CalendarDay(number: .max))
        #expect(date(after: .pageDown, .right) == [9999, 12, 31])
        model.select(CalendarDay(number: .min))
        #expect(date(after: .pageUp, .left) == [1600, 1, 1])
    }

    @Test(arguments: [0, 1, 5]) func `it draws in any room`(size: Int) {
        #expect(MonthCalendar(model).snapshot(columns: size, rows: size).lines.count == size)
    }

    @Test func `a prompt's calendar takes arrows and clicks, and leaves letters to the line`() async {
        let viewModel = ViewModel()
        let prompt = InlinePrompt(label: "Day")
        prompt.calendar = model
        model.onMove = { [weak prompt] in prompt?.text.value = String($0.day) }
        viewModel.present(prompt)
        let app = await Driver(screen: Screen(viewModel: viewModel))
        await app.type(.left, "th")
        #expect(prompt.text.value == "30th")
        await app.click(on: "12")
        #expect(prompt.text.value == "12")
        await app.type(.enter)
        #expect(!app.screen.contains("January"))
    }
}
