/// A word that stands for a time, and that says in which half of the day `at 7` is.
enum PartOfDay: String {
    case morning, afternoon, evening, night

    /// Seconds since midnight.
    var usualTime: Int {
        switch self {
        case .morning: 9 * 3600
        case .afternoon: 14 * 3600
        case .evening: 19 * 3600
        case .night: 21 * 3600
        }
    }

    /// The hour of the day that is meant by one with no `am` or `pm`.
    func hour(_ typed: Int) -> Int { self != .morning && 1...11 ~= typed ? typed + 12 : typed }
}
