/// Reads the fixed-width parts of an ISO 8601 date from left to right.
struct DigitCursor {
    private var bytes: ArraySlice<UInt8>

    init(_ text: some StringProtocol) {
        bytes = ArraySlice(text.utf8)
    }

    var isAtEnd: Bool { bytes.isEmpty }
    var rest: String { String(decoding: bytes, as: UTF8.self) }

    mutating func skip(_ character: Unicode.Scalar) -> Bool {
        guard bytes.first == UInt8(ascii: character) else { return false }
        bytes.removeFirst()
        return true
    }

    mutating func day() -> Day? {
        guard let year = number(4), skip("-"), let month = number(2), skip("-"), let day = number(2) else { return nil }
        return Day(year: year, month: month, day: day)
    }

    /// Seconds since midnight. A fraction of a second is read and dropped.
    mutating func timeOfDay() -> Int? {
        guard let hour = number(2), hour < 24, skip(":"), let minute = number(2), minute < 60 else { return nil }
        guard let second = skip(":") ? number(2) : 0, second <= 60 else { return nil }
        if skip(".") { bytes = bytes.drop(while: Self.isDigit) }
        return hour * 3600 + minute * 60 + min(second, 59)
    }

    /// Seconds ahead of UTC, from `Z`, `+01`, `+0100` or `+01:00`.
    mutating func offset() -> Int? {
        if skip("Z") { return 0 }
        let isBehind = skip("-")
        guard isBehind || skip("+"), let hours = number(2), hours < 24 else { return nil }
        guard let minutes = skip(":") ? number(2) : number(2) ?? 0, minutes < 60 else { return nil }
        return (hours * 3600 + minutes * 60) * (isBehind ? -1 : 1)
    }

    private mutating func number(_ width: Int) -> Int? {
        let digits = bytes.prefix(width)
        guard digits.count == width, digits.allSatisfy(Self.isDigit) else { return nil }
        bytes.removeFirst(width)
        return digits.reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }
    }

    private static func isDigit(_ byte: UInt8) -> Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte) }
}
