/// Hands out a text a line at a time. A line ends with LF, CRLF or CR.
public struct LineReader {
    /// The number of the last line given, from 1.
    public private(set) var number: Int = 0
    /// What ended the last line given; empty at the end of the text.
    public private(set) var ending: String = ""
    private let source: TextSource
    private var rest: ArraySlice<UInt8> = []

    public init(source: @escaping TextSource) {
        self.source = source
    }

    public init(text: String) {
        self.init { [] }
        rest = ArraySlice(text.utf8)
    }

    /// The line's UTF-8, without its ending.
    public mutating func nextBytes() throws -> [UInt8]? {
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

    public mutating func next() throws -> String? {
        try nextBytes().map { String(decoding: $0, as: UTF8.self) }
    }

    /// Refuses an item of one or more lines that has grown too large.
    public static func check(size: Int, at line: Int) throws {
        guard size <= TextFile.itemByteLimit else {
            throw LineError(line: line, problem: "one item is larger than \(TextFile.itemByteLimit >> 20) MB")
        }
    }

    private mutating func hasMore() throws -> Bool {
        if rest.isEmpty { rest = try source()[...] }
        return !rest.isEmpty
    }
}
