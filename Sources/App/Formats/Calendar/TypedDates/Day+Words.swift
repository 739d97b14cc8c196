import PosternModel

extension Day {
    static let monthNames: [String] = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]
    static let weekdayNames: [String] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]

    /// From 1 to 12, for a name in lower case, whole or cut short.
    static func month(named word: String) -> Int? {
        index(of: word, in: monthNames, otherCuts: ["sept"]).map { $0 + 1 }
    }

    /// From 0 for Monday, for a name in lower case, whole or cut short.
    static func weekday(named word: String) -> Int? {
        index(of: word, in: weekdayNames, otherCuts: ["tues", "weds", "thur", "thurs"])
    }

    /// From 1 to 31, for `3` or `3rd`.
    static func dayOfMonth(named word: String) -> Int? {
        let digits = ["st", "nd", "rd", "th"].contains(where: word.hasSuffix) ? word.dropLast(2) : word[...]
        return Int(digits: digits, count: 1...2).flatMap { 1...31 ~= $0 ? $0 : nil }
    }

    /// Such as `3 April 2027`.
    var words: String { "\(day) \(Self.monthNames[month - 1]) \(year)" }

    /// The same day of a later month, or that month's last. Nil beyond the calendar.
    func adding(months: Int) -> Day? {
        let total = year * 12 + month - 1 + months
        return (0...3).lazy.compactMap { Day(year: total / 12, month: total % 12 + 1, day: day - $0) }.first
    }

    private static func index(of word: String, in names: [String], otherCuts: [String]) -> Int? {
        let cut = word.hasSuffix(".") ? String(word.dropLast()) : word
        let wanted = otherCuts.contains(cut) ? String(cut.prefix(3)) : cut
        guard 3...9 ~= wanted.utf8.count else { return nil }
        return names.firstIndex { (wanted.utf8.count == 3 ? $0.prefix(3) : $0[...]).lowercased() == wanted }
    }
}
