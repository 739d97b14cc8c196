import PosternModel
import PosternText

/// The row that names a table's columns.
struct CSVHeader {
    static let delimiters: [UInt8] = Array(",;\t|".utf8)
    private static let columnsByHeading: [String: CSVColumn] = {
        let own = CSVColumn.all.map { ($0.key.lowercased(), $0) }
        let others = CSVColumn.all.flatMap { column in column.headings.map { ($0, column) } }
        return Dictionary(own + others) { first, _ in first }
    }()

    let line: Int
    let delimiter: UInt8
    let names: [String]
    /// What each name means; nil for a column that Postern has no use for.
    private(set) var columns: [CSVColumn?]

    /// Finds the header among a file's first lines, past any title above it.
    init?(among lines: [String]) {
        let candidates = lines.enumerated().compactMap { index, text in
            Self.delimiters.compactMap { CSVHeader(text, line: index + 1, delimiter: $0) }.max {
                $0.knownCount < $1.knownCount
            }
        }
        let firstLine = lines.firstIndex { !$0.trimmed.isEmpty }.map { $0 + 1 }
        let header =
            candidates.first { $0.knownCount > 1 } ?? candidates.first { $0.line == firstLine && $0.isPlausibleAlone }
        guard let header else { return nil }
        self = header
    }

    /// Fails unless a column holds titles.
    private init?(_ text: String, line: Int, delimiter: UInt8) {
        var scanner = CSVScanner(LineReader(text: text), delimiter: delimiter)
        guard let names = try? scanner.next() else { return nil }
        self.line = line
        self.delimiter = delimiter
        self.names = names
        let plain = names.map(Self.plain)
        columns = plain.map { Self.columnsByHeading[$0] }
        // Of two columns with one meaning, the one with Postern's own name counts, or else the first.
        for (key, indices) in Dictionary(grouping: columns.indices, by: { columns[$0]?.key }) {
            let best = indices.first { plain[$0] == key?.lowercased() } ?? indices[0]
            for index in indices where index != best { columns[index] = nil }
        }
        guard let title = index(of: "title") ?? index(of: "body") else { return nil }
        columns[title] = Self.columnsByHeading["title"]
    }

    /// Whether the table has any of these columns.
    func has(_ keys: String...) -> Bool { keys.contains { index(of: $0) != nil } }

    /// Whether it has every one of these names, as `plain` gives them.
    func hasNames(_ wanted: String...) -> Bool { Set(names.map(Self.plain)).isSuperset(of: wanted) }

    /// Hands over the rows below it, each with its line.
    func forEachRow(in file: TextFile, _ body: ([String], Int) throws -> Void) throws {
        var reader = LineReader(source: file.source())
        while reader.number < line, try reader.nextBytes() != nil {}
        var scanner = CSVScanner(reader, delimiter: delimiter)
        while let row = try scanner.next() {
            guard row.dropFirst(columns.count).allSatisfy(\.isEmpty) else {
                throw LineError(
                    line: scanner.line,
                    problem: "the row has \(row.count) cells and the header \(columns.count); "
                        + "a cell that holds the separator needs quotes")
            }
            try body(row, scanner.line)
        }
    }

    private func index(of key: String) -> Int? { columns.firstIndex { $0?.key == key } }

    private var knownCount: Int { columns.count { $0 != nil } }

    /// `Task` alone may be the first line of a plain list.
    private var isPlausibleAlone: Bool { names.count > 1 || Self.plain(names[0]) == "title" }

    /// `% Complete` is a share, which is not the same as `Complete`.
    static func plain(_ name: String) -> String {
        name.lowercased().filter { $0.isLetter || $0.isNumber || $0 == "%" }
    }
}
