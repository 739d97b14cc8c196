import PosternModel

extension Int {
    private static let durationUnits: [Character: Int] = [
        "W": 7 * Day.seconds, "D": Day.seconds, "H": 3600, "M": 60, "S": 1,
    ]

    /// The seconds of a duration such as `-PT15M` or `P1DT2H`.
    public init?(calendarDuration text: String) {
        var rest = text.trimmed.uppercased()[...]
        let sign = rest.first == "-" ? -1 : 1
        if rest.first == "-" || rest.first == "+" { rest.removeFirst() }
        guard rest.popFirst() == "P", !rest.isEmpty, rest.count <= 40 else { return nil }
        var total = 0
        var isInTime = false
        while !rest.isEmpty {
            if rest.first == "T" {
                isInTime = true
                rest.removeFirst()
            }
            let digits = rest.prefix(while: \.isNumber)
            rest = rest[digits.endIndex...]
            // Before the `T`, an `M` would be a month, which has no one length.
            guard let count = Int(digits: digits, count: 1...9), let letter = rest.popFirst(),
                let unit = Self.durationUnits[letter], isInTime || letter != "M"
            else { return nil }
            total += count * unit
        }
        self = sign * total
    }

    /// The inverse of `init(calendarDuration:)`.
    var calendarDuration: String {
        let length = abs(self)
        let days = length >= Day.seconds ? "\(length / Day.seconds)D" : ""
        let (hours, minutes, seconds) = (length / 3600 % 24, length / 60 % 60, length % 60)
        // The grammar has no seconds straight after hours.
        let time = [
            hours > 0 ? "\(hours)H" : "", minutes > 0 || (hours > 0 && seconds > 0) ? "\(minutes)M" : "",
            seconds > 0 || length == 0 ? "\(seconds)S" : "",
        ].joined()
        return (self < 0 ? "-P" : "P") + days + (time.isEmpty ? "" : "T" + time)
    }
}
