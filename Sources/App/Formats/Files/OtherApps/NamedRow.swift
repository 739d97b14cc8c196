import PosternModel
import PosternText

/// A row of a table whose columns are known by name, whatever the name's case, spaces and punctuation.
struct NamedRow {
    let line: Int
    /// Those that are not empty, in the table's order.
    private let cells: [(key: String, heading: String, text: String)]

    /// - Parameter key: As `CSVHeader.plain` gives it.
    subscript(key: String) -> String? { cells.first { $0.key == key }?.text }

    /// A spreadsheet may have written 5 as `5.0`.
    ///
    /// - Throws: `LineError`.
    func number(_ key: String) throws -> Int? {
        guard let text = self[key] else { return nil }
        guard let number = Int(text) ?? Double(text).flatMap({ Int(exactly: $0) }) else {
            throw error(in: key, "should be a whole number, not “\(text.excerpt(limit: 40))”")
        }
        return number
    }

    func error(in key: String, _ problem: String) -> LineError {
        LineError(line: line, problem: "\(cells.first { $0.key == key }?.heading ?? key) \(problem)")
    }

    /// The headings of the cells that hold something, apart from these.
    func headings(except keys: Set<String>) -> [String] { cells.filter { !keys.contains($0.key) }.map(\.heading) }

    /// - Throws: `LineError`.
    static func forEach(in file: TextFile, below header: CSVHeader, _ body: (NamedRow) throws -> Void) throws {
        let columns = header.names.map { (key: CSVHeader.plain($0), heading: $0) }
        try header.forEachRow(in: file) { row, line in
            let cells = zip(columns, row.map(\.trimmed)).filter { !$1.isEmpty }.map {
                (key: $0.key, heading: $0.heading, text: $1)
            }
            if !cells.isEmpty { try body(NamedRow(line: line, cells: cells)) }
        }
    }
}

extension TodoContent {
    mutating func addNote(_ text: String) { notes += notes.isEmpty ? text : "\n\n" + text }

    mutating func addTag(_ tag: String) {
        if !tag.isEmpty, !tags.contains(tag) { tags.append(tag) }
    }
}
