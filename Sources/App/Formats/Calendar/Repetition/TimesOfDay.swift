import PosternModel

/// The times within a day that a rule gives, in seconds since midnight.
struct TimesOfDay {
    /// The times within one period of a rule that steps by less than a day, or else within a day. In order.
    let offsets: [Int]

    private let pattern: RulePattern
    private let origin: Int
    /// The places of a day's first step for which the whole day is known to have no time.
    private var barrenPhases: Set<Int> = []

    /// What the rule leaves open is taken from `start`.
    init(_ pattern: RulePattern, start: WallTime) {
        let period = pattern.frequency.seconds ?? Day.seconds
        var offsets = [0]
        for (unit, size, named) in [(3600, 24, pattern.hours), (60, 60, pattern.minutes), (1, 60, pattern.seconds)]
        where unit < period {
            // A leap second is on no clock here.
            let values = named.isEmpty ? [start.seconds / unit % size] : Set(named.map { min($0, 59) }).sorted()
            offsets = offsets.flatMap { offset in values.map { offset + $0 * unit } }
        }
        if pattern.frequency.seconds != nil, !pattern.positions.isEmpty {
            offsets = pattern.chosen(among: offsets.count).map { [offsets] in offsets[$0] }
        }
        self.offsets = offsets
        self.pattern = pattern
        origin = start.day.number * Day.seconds + start.seconds / period * period
    }

    /// The first time on a day that is not before `earliest`.
    mutating func first(on day: Int, notBefore earliest: Int) -> Int? {
        guard let period = pattern.frequency.seconds else { return offsets.first { $0 >= earliest } }
        let step = period * pattern.interval
        let phase = (origin - day * Day.seconds).modulo(step)
        guard phase < Day.seconds, !barrenPhases.contains(phase) else { return nil }
        let firstStep = phase + max(earliest - phase, 0) / step * step
        for begin in stride(from: firstStep, to: Day.seconds, by: step) where passes(begin, period: period) {
            if let offset = offsets.first(where: { begin + $0 >= earliest }) { return begin + offset }
        }
        if earliest <= 0 { barrenPhases.insert(phase) }
        return nil
    }

    /// The parts that are no shorter than the period limit which periods count.
    private func passes(_ time: Int, period: Int) -> Bool {
        (pattern.hours.isEmpty || pattern.hours.contains(time / 3600))
            && (period > 60 || pattern.minutes.isEmpty || pattern.minutes.contains(time / 60 % 60))
            && (period > 1 || pattern.seconds.isEmpty || pattern.seconds.contains(time % 60))
    }
}

extension RulePattern {
    /// The indices that `BYSETPOS` picks from a period's dates, in order.
    func chosen(among count: Int) -> [Int] {
        Set(positions.map { $0 > 0 ? $0 - 1 : count + $0 }.filter { 0..<count ~= $0 }).sorted()
    }
}
