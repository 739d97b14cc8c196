import PosternPresentation
import PosternWording

extension HasClock where Self: HasSettings {
    /// Dates as lists show them at this moment.
    @MainActor var listDates: DateWording { DateWording(clock: clock, isRelative: settings[.relativeDates]) }
}
