import PosternBindings
import PosternPresentation
import PosternRenderer

/// A month in rows of weeks, from Monday. The arrows move by a day or a week, Page Up and Page Down by a month, and
/// Home goes to today.
///
/// The selected day is in brackets and today is underlined, so neither depends on colour.
public final class MonthCalendar: Control {
    /// The room that any month needs.
    public static let size: Size = Size(width: 7 * cellWidth, height: headerHeight + 6)

    private static let cellWidth: Int = 4
    private static let headerHeight: Int = 2
    private static let months: [String] = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]

    public var isFocused: Bool = false
    public var onFocusRequest: (@MainActor () -> Void)?
    private let model: CalendarModel

    public init(_ model: CalendarModel) {
        self.model = model
    }

    public var usage: [Action] {
        func action(_ name: String, _ key: Key, _ help: String, hint: String? = nil) -> Action {
            Action(name, keys: [key], help: help, hint: hint, context: "Calendar")
        }
        return [
            action("previous-day", .left, "Go to the day before", hint: "day"),
            action("next-day", .right, "Go to the next day", hint: "day"),
            action("previous-week", .up, "Go to the week before", hint: "week"),
            action("next-week", .down, "Go to the next week", hint: "week"),
            action("previous-month", .pageUp, "Go to the month before", hint: "month"),
            action("next-month", .pageDown, "Go to the next month", hint: "month"),
            action("today", .home, "Go to today"),
        ]
    }

    public func accepts(_ key: Key) -> Bool { day(after: key) != nil }

    public func press(_ key: Key) {
        if let day = day(after: key) { model.move(to: day) }
    }

    public func draw(on surface: Surface) {
        let selection = surface.watch(model.$selection)
        let page = surface.region(width: min(Self.size.width, surface.width))
        drawTitle(of: selection, on: page.row(0))
        page.row(1).write([Span(" Mo  Tu  We  Th  Fr  Sa  Su", .secondary)])
        var week = 0
        for (index, day) in selection.daysOfMonth.enumerated() {
            if day.weekday == 0, index > 0 { week += 1 }
            let cell = page.region(
                x: day.weekday * Self.cellWidth, y: Self.headerHeight + week, width: Self.cellWidth, height: 1)
            cell.write(spans(for: day, number: index + 1))
            cell.onClick { [self] _ in
                onFocusRequest?()
                model.move(to: day)
            }
        }
    }

    private func drawTitle(of day: CalendarDay, on line: Surface) {
        line.write([Span("\(Self.months[day.month - 1]) \(day.year)", .heading)], alignment: .center)
        for (x, arrow, key) in [(0, " ‹", Key.pageUp), (line.width - Self.cellWidth, "  ›", .pageDown)] {
            let button = line.region(x: x, width: Self.cellWidth)
            button.write([Span(arrow, .secondary)])
            button.onClick { [self] _ in
                onFocusRequest?()
                press(key)
            }
        }
    }

    private func spans(for day: CalendarDay, number: Int) -> [Span] {
        let isSelected = day == model.selection
        var style: TextStyle = day.number < model.today.number ? .secondary : .plain
        if isSelected { style = isFocused ? .heading.adding(.reverse) : .heading }
        let edge: TextStyle = isSelected ? style : .plain
        return [
            Span((isSelected ? "[" : " ") + (number < 10 ? " " : ""), edge),
            Span(String(number), day == model.today ? style.adding([.underline, .bold]) : style),
            Span(isSelected ? "]" : " ", edge),
        ]
    }

    private func day(after key: Key) -> CalendarDay? {
        switch key {
        case .left: model.selection.adding(days: -1)
        case .right: model.selection.adding(days: 1)
        case .up: model.selection.adding(days: -7)
        case .down: model.selection.adding(days: 7)
        case .pageUp: model.selection.adding(months: -1)
        case .pageDown: model.selection.adding(months: 1)
        case .home: model.today
        default: nil
        }
    }
}
