import PosternModel
import PosternText

/// Walks a table a row at a time. A cell in quotes is taken as it is, and any other without the spaces around it.
struct CSVScanner {
    private static let quote: UInt8 = UInt8(ascii: "\"")
    private static let cellLimit: Int = 20_000

    /// Where the last row began.
    private(set) var line: Int = 0
    private var reader: LineReader
    private let delimiter: UInt8
    /// How rows end. Inside a cell, that ending is a plain line break: it is how the whole file was saved.
    private let rowEnding: String

    /// - Parameter reader: Just past the line before the first row.
    init(_ reader: LineReader, delimiter: UInt8) {
        self.reader = reader
        self.delimiter = delimiter
        rowEnding = reader.ending
    }

    /// - Throws: `LineError`.
    mutating func next() throws -> [String]? {
        guard var rest = try reader.nextBytes()?[...] else { return nil }
        line = reader.number
        var cells: [String] = []
        repeat {
            rest = rest.drop { $0 == 0x20 }
            let quoted = rest.first == Self.quote ? try quotedCell(from: &rest) : nil
            let plain = rest.prefix { [delimiter] in $0 != delimiter }
            let text = String(decoding: plain, as: UTF8.self).trimmed
            guard quoted == nil || text.isEmpty else {
                throw LineError(
                    line: reader.number,
                    problem:
                        "“\(text.excerpt(limit: 20))” follows a closing quote; a quote inside a cell is written twice")
            }
            guard cells.count < Self.cellLimit else {
                throw LineError(line: line, problem: "the row has more than \(Self.cellLimit) cells")
            }
            cells.append(quoted ?? text)
            rest = rest[plain.endIndex...]
        } while rest.popFirst() != nil
        return cells
    }

    private mutating func quotedCell(from rest: inout ArraySlice<UInt8>) throws -> String {
        let start = reader.number
        var bytes: [UInt8] = []
        rest.removeFirst()
        while true {
            let run = rest.prefix { $0 != Self.quote }
            bytes += run
            rest = rest[run.endIndex...]
            if rest.popFirst() != nil {
                guard rest.first == Self.quote else { return String(decoding: bytes, as: UTF8.self) }
                bytes.append(rest.removeFirst())
            } else {
                bytes += (reader.ending == rowEnding ? "\n" : reader.ending).utf8
                try LineReader.check(size: bytes.count, at: start)
                guard let next = try reader.nextBytes() else {
                    throw LineError(line: start, problem: "a quote opens a cell and is never closed")
                }
                rest = next[...]
            }
        }
    }
}
