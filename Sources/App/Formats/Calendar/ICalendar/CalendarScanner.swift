import PosternModel
import PosternText

/// Walks one or more calendars, holding one component at a time.
struct CalendarScanner {
    enum Part: Sendable {
        /// A line of the calendar itself, its `BEGIN` and `END` included.
        case line(ContentLine)
        case component(Component)
    }

    private static let depthLimit: Int = 20
    private static let lineLimit: Int = 500_000

    private var reader: LineReader
    private var upcoming: [UInt8]?
    private var open: [String] = []

    init(_ reader: LineReader) {
        self.reader = reader
    }

    /// - Throws: `LineError`.
    mutating func next() throws -> Part? {
        var body: [ContentLine] = []
        var size = 0
        while let line = try nextLine() {
            let wasInComponent = open.count > 1
            try follow(line)
            guard wasInComponent else {
                if open.count > 1 { continue }
                return .line(line)
            }
            if open.count == 1 { return .component(Component(line.value.trimmed.uppercased(), body: body)) }
            body.append(line)
            size += line.folded.utf8.count
            try LineReader.check(size: size, at: line.number)
            guard body.count <= Self.lineLimit else {
                throw LineError(line: line.number, problem: "one item has more than \(Self.lineLimit) lines")
            }
        }
        guard let name = open.last else { return nil }
        throw LineError(line: reader.number, problem: "the text is cut off; expected END:\(name.excerpt(limit: 40))")
    }

    private mutating func follow(_ line: ContentLine) throws {
        guard line.name == "BEGIN" || line.name == "END" || open.isEmpty else { return }
        let name = line.value.trimmed.uppercased()
        if open.isEmpty, line.name != "BEGIN" || name != "VCALENDAR" {
            throw LineError(line: line.number, problem: "expected BEGIN:VCALENDAR")
        }
        if line.name == "END" {
            let expected = open.removeLast()
            guard expected == name else {
                throw LineError(line: line.number, problem: "expected END:\(expected.excerpt(limit: 40))")
            }
        } else if open.count < Self.depthLimit {
            open.append(name)
        } else {
            throw LineError(line: line.number, problem: "the nesting is deeper than \(Self.depthLimit) levels")
        }
    }

    private mutating func nextLine() throws -> ContentLine? {
        var pieces = upcoming.map { [$0] } ?? []
        var number = reader.number
        var size = 0
        upcoming = nil
        while let bytes = try reader.nextBytes() {
            if bytes.isEmpty || (pieces.isEmpty && bytes.allSatisfy(Self.isBlank)) { continue }
            if pieces.isEmpty { number = reader.number }
            guard pieces.isEmpty || Self.isBlank(bytes[0]) else {
                upcoming = bytes
                break
            }
            pieces.append(bytes)
            size += max(bytes.count, 32)
            try LineReader.check(size: size, at: number)
        }
        return pieces.isEmpty ? nil : try ContentLine(pieces: pieces, number: number)
    }

    private static func isBlank(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0x09 }
}
