import FoundationEssentials
import PosternModel
import PosternXML

/// Reads a date as feeds write one: RFC 822, ISO 8601, and the many near misses. One without a zone is taken as UTC.
struct FeedDate {
    private var cursor: ByteCursor
    /// The numbers of the day, as they were written.
    private var numbers: [(value: Int, digits: Int)] = []
    private var hasDots: Bool = false
    private var namedMonth: Int?
    private var seconds: Int?
    private var offset: Int = 0

    private init(_ text: String) {
        cursor = ByteCursor(Array(text.lowercased().utf8))
    }

    /// Nil if it is no date, or if its day and month could be either way round.
    static func read(_ text: String?) -> Date? {
        guard let text = text?.nonBlank, text.utf8.count < 100 else { return nil }
        if let stamp = Int(text), text.utf8.count == 10 { return Date(timeIntervalSince1970: Double(stamp)) }
        var reader = FeedDate(text)
        while !reader.cursor.isAtEnd { reader.readPart() }
        guard let day = reader.day, (reader.seconds ?? 0) <= Day.seconds else { return nil }
        let date = WallTime(day: day, seconds: reader.seconds ?? 0).date(offset: reader.offset)
        // Generators write the year 1 or the start of 1970 for a page that has no date.
        return day.year < 1000 || date.wholeSeconds == 0 ? nil : date
    }

    private mutating func readPart() {
        switch cursor.peek() ?? " " {
        case "0"..."9": readNumber()
        case "+" where seconds != nil, "-" where seconds != nil: readOffset()
        case "(": cursor.take { $0 != ")" }
        case "\u{C2}", "\u{E2}": skipSpecialSpace()
        case let next where next.startsName: readWord()
        case let next:
            if next == ".", !numbers.isEmpty { hasDots = true }
            cursor.offset += 1
        }
    }

    /// Some systems put a no-break space before AM and PM.
    private mutating func skipSpecialSpace() {
        cursor.offset += 1
        cursor.take { ("\u{80}"..."\u{BF}").contains($0) }
    }

    private mutating func takeNumber() -> (value: Int, digits: Int) {
        let digits = cursor.take { ("0"..."9").contains($0) }
        return (digits.prefix(9).reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }, digits.count)
    }

    private mutating func takeNumber(after separator: Unicode.Scalar) -> Int? {
        guard cursor.peek() == separator else { return nil }
        cursor.offset += 1
        return takeNumber().value
    }

    private mutating func readNumber() {
        let number = takeNumber()
        if seconds == nil, let minutes = takeNumber(after: ":") {
            // Some formatters count the hours of a day from 1 to 24.
            seconds =
                (number.value == 24 ? 0 : number.value) * 3600 + minutes * 60 + min(takeNumber(after: ":") ?? 0, 59)
            _ = takeNumber(after: ".")
        } else if numbers.isEmpty, number.digits == 8 {
            numbers = [(number.value / 10_000, 4), (number.value / 100 % 100, 2), (number.value % 100, 2)]
        } else if numbers.count == 3, seconds == nil, number.digits == 6 {
            seconds = number.value / 10_000 * 3600 + number.value / 100 % 100 * 60 + number.value % 100
        } else {
            numbers.append(number)
        }
    }

    private mutating func readOffset() {
        let sign = cursor.peek() == "-" ? -1 : 1
        cursor.offset += 1
        let number = takeNumber()
        let hours = number.digits > 2 ? number.value / 100 : number.value
        let minutes = number.digits > 2 ? number.value % 100 : takeNumber(after: ":") ?? 0
        if number.digits > 0, hours <= 14, minutes < 60 { offset = sign * (hours * 3600 + minutes * 60) }
    }

    private mutating func readWord() {
        let word = String(decoding: cursor.take { $0.startsName && $0 != "\u{C2}" && $0 != "\u{E2}" }, as: UTF8.self)
        if let time = seconds, word == "am" || word == "pm" {
            seconds = time % 43_200 + (word == "pm" ? 43_200 : 0)
        } else if seconds != nil, let minutes = DateWords.zoneMinutes[word] {
            if offset == 0 { offset = minutes * 60 }
        } else if seconds == nil || namedMonth == nil, let month = DateWords.month(named: word) {
            // The later of two wins, since `mar` is also Tuesday in several languages.
            namedMonth = month
        }
    }

    private var day: Day? {
        if let namedMonth, numbers.count == 2 {
            let isYearFirst = numbers[0].digits == 4
            return Self.day(
                year: numbers[isYearFirst ? 0 : 1], month: namedMonth, day: numbers[isYearFirst ? 1 : 0].value)
        }
        guard let first = numbers.first, numbers.count <= 3 else { return nil }
        let rest = numbers.dropFirst().map(\.value)
        if first.digits == 4 { return Self.day(year: first, month: rest.first ?? 1, day: rest.dropFirst().first ?? 1) }
        guard numbers.count == 3 else { return nil }
        if hasDots || first.value > 12 || first.value == rest[0] {
            return Self.day(year: numbers[2], month: rest[0], day: first.value)
        }
        return rest[0] > 12 ? Self.day(year: numbers[2], month: first.value, day: rest[0]) : nil
    }

    private static func day(year: (value: Int, digits: Int), month: Int, day: Int) -> Day? {
        let century = year.digits > 2 ? 0 : year.value < 70 ? 2000 : 1900
        return year.digits > 4 ? nil : Day(year: century + year.value, month: month, day: day)
    }
}
