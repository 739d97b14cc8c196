import FoundationEssentials
import PosternModel
import PosternText

extension When {
    /// A spreadsheet's number for 1 January 1970.
    private static let serialOrigin: Double = 25_569

    /// Reads a whole date as files spell it. A time with no offset is floating.
    ///
    /// - Parameter order: How to read 03/04/2027; nil to refuse it.
    public init(written text: String, order: DateOrder?) throws(DateError) {
        let text = text.trimmed
        if let when = When(iso: text) ?? (text.contains("-") ? nil : When(calendarValue: text)) ?? Self.counted(text) {
            self = when
            return
        }
        guard let phrase = DatePhrase.read(text), let day = phrase.day else {
            throw DateError(text: text, cause: .unknown)
        }
        do {
            self = phrase.when(on: try day.day(today: nil, order: order))
        } catch {
            throw DateError(text: text, cause: error)
        }
    }

    /// A count since 1970: of seconds, or of milliseconds when seconds would pass the year 5000.
    public init?(count: Double) {
        guard 0..<1e14 ~= count else { return nil }
        self = .moment(Date(timeIntervalSince1970: (count < 1e11 ? count : count / 1000).rounded(.down)))
    }

    /// A spreadsheet's count of days, or a count since 1970.
    private static func counted(_ text: String) -> When? {
        guard text.allSatisfy({ $0.isNumber || $0 == "." }), let count = Double(text) else { return nil }
        guard serialOrigin..<100_000 ~= count else { return count >= 1e8 ? When(count: count) : nil }
        let wall = WallTime(Date(timeIntervalSince1970: ((count - serialOrigin) * Double(Day.seconds)).rounded()))
        return wall.seconds == 0 ? .day(wall.day) : .floating(wall)
    }
}

extension DateError {
    /// What is wrong, for a message about a file.
    public var problemInFile: String {
        let quoted = "“\(text.excerpt(limit: 40))”"
        guard case .ambiguous(let dayFirst, let monthFirst) = cause else {
            return "should be a date such as 2027-03-01 or 2027-03-01T09:00:00Z, not \(quoted)"
        }
        return "is \(quoted), which could be \(dayFirst.words) (--dates dmy) or \(monthFirst.words) (--dates mdy)"
    }
}

extension WallTime {
    /// The seconds since midnight of a time such as `9am` or `17:00`.
    public static func seconds(written text: String) -> Int? { DatePhrase.read(text)?.time }
}
