/// What is wrong with a text that is read by the line, and where.
public struct LineError: Error, Hashable, CustomStringConvertible {
    public let line: Int
    public let problem: String

    public var description: String { "line \(line): \(problem)" }
}

/// Hands out a text a line at a time. A line ends with LF, CRLF or CR.
struct LineReader {
    /// How many bytes a line, or an item made of several lines, may hold.
    static let byteLimit: Int = JSONScanner.byteLimit

    /// The number of the last line given, from 1.
    private(set) var number: Int = 0
    /// What ended the last line given; empty at the end of the text.
    private(set) var ending: String = ""
    private let source: TextSource
    private var rest: ArraySlice<UInt8> = []

    init(source: @escaping TextSource) {
        self.source = source
    }

    init(text: String) {
        self.init { [] }
        rest = ArraySlice(text.utf8)
    }

    /// The line's UTF-8, without its ending.
    mutating func nextBytes() throws -> [UInt8]? {
        guard try hasMore() else { return nil }
        number += 1
        ending = ""
        var line: [UInt8] = []
        while try ending.isEmpty && hasMore() {
            let run = rest.prefix { $0 != 0x0A && $0 != 0x0D }
            line += run
            try Self.check(size: line.count, at: number)
            rest = rest[run.endIndex...]
            guard let end = rest.popFirst() else { continue }
            let isPair = try end == 0x0D && hasMore() && rest.first == 0x0A
            if isPair { rest.removeFirst() }
            ending = isPair ? "\r\n" : end == 0x0D ? "\r" : "\n"
        }
        return line
    }

    mutating func next() throws -> String? {
        try nextBytes().map { String(decoding: $0, as: UTF8.self) }
    }

    static func check(size: Int, at line: Int) throws {
        guard size <= byteLimit else {
            throw LineError(line: line, problem: "one item is larger than \(byteLimit >> 20) MB")
        }
    }

    private mutating func hasMore() throws -> Bool {
        if rest.isEmpty { rest = try source()[...] }
        return !rest.isEmpty
    }
}
