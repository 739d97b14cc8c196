/// How the lines of a text end.
enum LineEnding {
    case unix, windows, mixed

    /// Nil for a text of one line.
    init?(of lines: [String]) {
        let ended = lines.dropLast()
        guard !ended.isEmpty else { return nil }
        let returns = ended.count { $0.utf8.last == UInt8(ascii: "\r") }
        self = returns == 0 ? .unix : returns == ended.count ? .windows : .mixed
    }

    /// The ending of a merged text: a new one if a side has changed it. Where that is unclear, each line keeps its own.
    static func merging(base: LineEnding?, edits: [LineEnding]) -> LineEnding {
        let changed = Set(edits).filter { $0 != base }
        guard base != .mixed, changed.count < 2 else { return .mixed }
        return changed.first ?? base ?? .unix
    }

    /// The lines without the carriage returns that `joined` puts back.
    func stripped(_ lines: [String]) -> [String] {
        guard self == .windows else { return lines }
        let ended = lines.dropLast().map { $0.unicodeScalars.last == "\r" ? String($0.unicodeScalars.dropLast()) : $0 }
        return ended + lines.suffix(1)
    }

    func joined(_ lines: [String]) -> String { lines.joined(separator: self == .windows ? "\r\n" : "\n") }
}
