import PosternModel
import PosternText

/// A row of a table whose columns are known by name, in lower case.
struct NamedRow {
    let line: Int
    /// Those that are not empty, in the table's order.
    private let cells: [(name: String, text: String)]

    subscript(name: String) -> String? { cells.first { $0.name == name }?.text }

    /// The names of the cells that hold something, apart from these.
    func names(except known: Set<String>) -> [String] { cells.map(\.name).filter { !known.contains($0) } }

    /// - Throws: `LineError`.
    static func forEach(in file: TextFile, below header: CSVHeader, _ body: (NamedRow) throws -> Void) throws {
        let names = header.names.map { $0.lowercased() }
        try header.forEachRow(in: file) { row, line in
            let cells = zip(names, row.map(\.trimmed)).filter { !$1.isEmpty }.map { (name: $0, text: $1) }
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
