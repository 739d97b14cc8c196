import PosternBindings

/// The day that is selected in a month calendar.
@MainActor
public final class CalendarModel: Equatable {
    @Observed public private(set) var selection: CalendarDay
    public let today: CalendarDay
    /// Called when the person has moved the selection, but not for ``select(_:)``.
    public var onMove: (@MainActor (CalendarDay) -> Void)?

    /// - Parameter selection: Nil for today.
    public init(today: CalendarDay, selection: CalendarDay? = nil) {
        self.today = today
        _selection = Observed(wrappedValue: selection ?? today)
    }

    /// Selects a day, as the program's doing.
    public func select(_ day: CalendarDay) { selection = day }

    /// Selects a day, as the person's doing.
    public func move(to day: CalendarDay) {
        selection = day
        onMove?(day)
    }

    public nonisolated static func == (lhs: CalendarModel, rhs: CalendarModel) -> Bool { lhs === rhs }
}
