import PosternModel

/// A month by arithmetic alone, since a search may pass through thousands of them.
struct CalendarMonth {
    private static let daysBefore: [Int] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365]

    /// Months since January of the year 0.
    let index: Int
    /// The numbers of its days, as `Day` counts them.
    let days: Range<Int>
    let daysOfYear: Range<Int>

    init(index: Int) {
        self.index = index
        daysOfYear = Self.firstDay(ofYear: index / 12)..<Self.firstDay(ofYear: index / 12 + 1)
        let leapDay = daysOfYear.count - 365
        let month = index % 12
        let first = daysOfYear.lowerBound + Self.daysBefore[month] + (month > 1 ? leapDay : 0)
        let next = daysOfYear.lowerBound + Self.daysBefore[month + 1] + (month > 0 ? leapDay : 0)
        days = first..<next
    }

    init(containing day: Day) {
        self.init(index: max(day.year * 12 + day.month - 1, 0))
    }

    var year: Int { index / 12 }
    /// From 1 to 12.
    var number: Int { index % 12 + 1 }
    var next: CalendarMonth { CalendarMonth(index: index + 1) }

    static func firstDay(ofYear year: Int) -> Int {
        // Counting from 400 years earlier keeps the divisions above zero.
        let past = year + 399
        return past * 365 + past / 4 - past / 100 + past / 400 - 865_259
    }
}

extension Int {
    /// The remainder from 0 up, even for a negative number.
    func modulo(_ divisor: Int) -> Int { (self % divisor + divisor) % divisor }

    /// The quotient, rounded down.
    func flooring(by divisor: Int) -> Int { (self - modulo(divisor)) / divisor }
}
