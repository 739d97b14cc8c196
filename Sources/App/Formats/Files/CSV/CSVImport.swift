import PosternCalendar
import PosternJSON
import PosternModel
import PosternText

/// Reads a table of to-dos or posts. Each row becomes a JSON item, so that both formats mean the same by a name.
struct CSVImport {
    private static let kinds: [String: ItemKind] = ["post": .post, "todo": .todo]
    private static let todoStandIns: [String: String] = ["status": "completed", "date": "due", "categories": "tags"]

    let file: TextFile
    let header: CSVHeader
    let dateOrder: DateOrder?

    private typealias Cell = (column: CSVColumn, cell: String)

    /// What only the whole table can tell.
    private struct Survey {
        var parents: Set<String> = []
        var orders: Set<DateOrder> = []
        var hasPostStatus: Bool = false
    }

    /// - Returns: What the person should know.
    func read(_ each: (PortableRecord) throws -> Void) throws -> [String] {
        guard !header.has("postId") else {
            throw LineError(line: header.line, problem: "the table holds comments, which only JSON can bring")
        }
        let survey = try survey()
        let parents = try TodoParents(parents: survey.parents) { body in
            try forEachItem(survey) { item, kind in if kind == .todo { try body(item) } }
        }
        // Columns that the table lacks say nothing about an item that is already here.
        let fields = Set(header.columns.compactMap { $0?.field })
        try forEachItem(survey) { item, kind in
            if kind == .post {
                var post = try item.portable(item.post(authorNames: [:]))
                post.fields = fields
                try each(.post(post))
            } else {
                var todo = try parents.todo(from: item)
                todo.fields = fields
                try each(.todo(todo))
            }
        }
        let unused = zip(header.names, header.columns).filter { $1 == nil && !$0.isEmpty }.map(\.0)
        return ImportFile.notes(onUnused: unused)
    }

    private func survey() throws -> Survey {
        var survey = Survey()
        try forEachRow { cells, _ in
            for (column, cell) in cells {
                if column.key == "parent" { survey.parents.insert(cell) }
                if column.key == "status", cell.lowercased() != "pending",
                    PostStatus(rawValue: cell.lowercased()) != nil
                {
                    survey.hasPostStatus = true
                }
                guard column.holdsDate, When(iso: cell) == nil else { continue }
                if let order = DateOrder(evidentIn: cell) { survey.orders.insert(order) }
            }
        }
        return survey
    }

    private func forEachItem(_ survey: Survey, _ body: (JSONItem, ItemKind) throws -> Void) throws {
        let looksLikePosts =
            survey.hasPostStatus || header.has("author") || header.names.contains { $0.lowercased() == "body" }
        let usual: ItemKind = looksLikePosts && !header.has("completed", "due", "priority") ? .post : .todo
        var number = 0
        try forEachRow { cells, line in
            number += 1
            let kind = cells.first { $0.column.key == "kind" }.flatMap { Self.kinds[$0.cell.lowercased()] } ?? usual
            let members = cells.map { column, cell in
                let key = kind == .todo ? todoKey(for: column.key) : column.key
                return JSONValue.Member(key, column.type == .words ? CSVCell.words(in: cell) : .string(cell))
            }
            var item = JSONItem(
                object: .object(members), position: TextPosition(line: line, column: 1), noun: kind.noun, number: number
            )
            item.dateOrder = dateOrder ?? (survey.orders.count == 1 ? survey.orders.first : nil)
            do {
                try body(item, kind)
            } catch let error as JSONError {
                // The message names the column; a position within the line would mean nothing.
                throw LineError(line: line, problem: error.cause.description)
            }
        }
    }

    /// In a table of to-dos, a post's column stands in for the like one, if that is missing.
    private func todoKey(for key: String) -> String {
        Self.todoStandIns[key].flatMap { header.has($0) ? nil : $0 } ?? key
    }

    /// Hands over the cells that have a known column and are not empty, with the row's line.
    private func forEachRow(_ body: ([Cell], Int) throws -> Void) throws {
        try header.forEachRow(in: file) { row, line in
            let cells: [Cell] = zip(header.columns, row).compactMap { column, cell in
                guard let column else { return nil }
                let text = CSVCell.reading(column.keepsSpaces ? cell : cell.trimmed)
                return text.isEmpty ? nil : (column, text)
            }
            // A table that was pasted from Markdown ends with a fence, and joined tables repeat their header.
            let isNotData = row.count == 1 ? row == ["```"] && header.line > 1 : row == header.names
            if !cells.isEmpty, !isNotData { try body(cells, line) }
        }
    }
}
