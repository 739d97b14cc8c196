import Foundation
import PosternModel
import PosternTestSupport
import Testing

@testable import PosternCalendar

/// Compares the expansion of random rules with python-dateutil's.
struct DateutilTests {
    private static let python: String = "/usr/bin/python3"

    /// Prints the first dates of each rule. dateutil searches to the end of the calendar for a date that never comes,
    /// so its calendar is cut short at the year that each line gives.
    private static let judge: String = """
        import datetime, itertools, sys
        from dateutil.rrule import rrulestr
        for line in sys.stdin:
            start, last_year, rule = line.split()
            datetime.MAXYEAR = int(last_year)
            dates = []
            try:
                for date in itertools.islice(rrulestr(rule, dtstart=datetime.datetime.fromisoformat(start)), 6):
                    dates.append(date)
            except ValueError:
                pass
            print(*(date.isoformat() for date in dates if date.year <= int(last_year)))
        """

    private struct Case {
        let start: WallTime
        let lastYear: Int
        let rule: String
    }

    @Test(arguments: 1...3)
    func `a thousand random rules give the dates that dateutil gives`(seed: Int) async throws {
        var random = SeededGenerator(seed: seed)
        let cases = (0..<1000).map { _ in Self.randomCase(using: &random) }
        let folder = try TemporaryFolder()
        let input = try folder.write("rules", cases.map { "\($0.start) \($0.lastYear) \($0.rule)\n" }.joined().utf8)
        let output = try folder.write("dates", [])
        let child = try Child([Self.python, "-c", Self.judge], environment: [:], streams: [input, output, output])
        let status = await child.status
        let text = try String(contentsOfFile: output, encoding: .utf8)
        try #require(status == 0, "This needs Debian's python3-dateutil: \(text.suffix(300))")
        let answers = text.split(separator: "\n", omittingEmptySubsequences: false).dropLast()
        try #require(answers.count == cases.count)
        #expect(answers.count { !$0.isEmpty } > 700)
        for (example, expected) in zip(cases, answers) {
            #expect(try dates(of: example) == expected, "\(example.start) \(example.rule)")
        }
        withExtendedLifetime(folder) {}
    }

    /// Each date is found from the one before, as ticking does.
    private func dates(of example: Case) throws -> String {
        let rule = try #require(RecurrenceRule(example.rule))
        var dates: [WallTime] = []
        var next = rule.firstDate(from: example.start)
        while let date = next, date.day.year <= example.lastYear, dates.count < 6 {
            dates.append(date)
            next = Expansion(rule, from: date)?.firstDate(notBefore: date.adding(seconds: 1))
        }
        return dates.map(\.description).joined(separator: " ")
    }

    /// It leaves out what dateutil reads otherwise than RFC 5545: plain and numbered weekdays in one list, `BYWEEKNO`
    /// with no day or with a week that some years lack, and `BYSETPOS` in a first week that has begun.
    private static func randomCase(using random: inout SeededGenerator) -> Case {
        func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &random) }
        func chance(_ percent: Int) -> Bool { number(1...100) <= percent }
        func signed(_ limit: Int) -> Int { number(1...limit) * (chance(30) ? -1 : 1) }
        func list(_ entry: () -> some CustomStringConvertible) -> String {
            (0..<number(1...3)).map { _ in entry().description }.joined(separator: ",")
        }
        let frequency = Frequency.allCases[chance(80) ? number(3...6) : number(0...2)]
        let isShort = frequency.seconds != nil
        var rule = RecurrenceRule(frequency, interval: chance(50) ? 1 : number(2...(isShort ? 90 : 7)))
        let weekStart = chance(30) ? number(0...6) : 0
        rule["WKST"] = RulePattern.Weekday.codes[weekStart]
        if chance(30) { rule["BYMONTH"] = list { number(1...12) } }
        if frequency == .yearly, chance(25) { rule["BYWEEKNO"] = list { signed(51) } }
        if frequency == .yearly, chance(15) { rule["BYYEARDAY"] = list { signed(366) } }
        if frequency != .weekly, chance(25) { rule["BYMONTHDAY"] = list { signed(31) } }
        if rule["BYWEEKNO"] != nil || chance(40) {
            let isNumbered = [.monthly, .yearly].contains(frequency) && rule["BYWEEKNO"] == nil && chance(50)
            let limit = frequency == .yearly && rule["BYMONTH"] == nil ? 52 : 4
            rule["BYDAY"] = list {
                RulePattern.Weekday(day: number(0...6), ordinal: isNumbered ? signed(limit) : 0).code
            }
        }
        // dateutil takes minutes over a short step that must wait for a rare day at a rare time.
        if !(isShort && frequency != .hourly && rule.namesDays) {
            if chance(25) { rule["BYHOUR"] = list { number(0...23) } }
            if chance(20) { rule["BYMINUTE"] = list { number(0...59) } }
            if chance(10), frequency != .secondly { rule["BYSECOND"] = list { number(0...59) } }
        }
        var day = Day(number: number(18_000...24_000))
        if !isShort, chance(20) {
            rule["BYSETPOS"] = list { signed(4) }
            if frequency == .weekly { day = day.adding(days: -(day.weekday - weekStart).modulo(7)) }
        }
        let years = isShort ? 1 : frequency == .daily ? 4 : 30
        return Case(
            start: WallTime(day: day, seconds: number(0...Day.seconds - 1)), lastYear: day.year + years,
            rule: rule.description)
    }
}
