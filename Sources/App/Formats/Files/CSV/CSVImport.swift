import PosternCalendar
import PosternJSON
import PosternModel
import PosternText

/// Reads a table of to-dos or posts. Each row becomes a JSON item, so that both formats mean the same by a name.
struct CSVImport {
    private static let dateKeys: Set<String> = ["due", "start", "date", "created", "completedAt", "modified"]
    private static let textKeys: Set<String> = [
        "title", "body", "notes", "list", "author", "link", "uuid", "parentUUID",
    ]
    private static let kinds: [String: ItemKind] = ["post": .post, "todo": .todo]

    let file: TextFile
    let header: CSVHeader
    let dateOrder: DateOrder?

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
        let family = try TodoFamily(parents: survey.parents) { body in
            try forEachItem(survey) { item, kind in if kind == .todo { try body(item) } }
        }
        // Columns that the table lacks say nothing about an item that is already here.
        let renamed: [String: FieldName] = ["parentUUID": .parent, "userId": .authorID]
        let fields = Set(header.keys.compactMap { $0.flatMap { FieldName(rawValue: $0) ?? renamed[$0] } })
        try forEachItem(survey) { item, kind in
            if kind == .post {
                var post = try item.portable(item.post(authorNames: [:]))
                post.fields = fields
                try each(.post(post))
            } else {
                var todo = try family.todo(from: item)
                todo.fields = fields
                try each(.todo(todo))
            }
        }
        let unused = zip(header.names, header.keys).filter { $1 == nil && !$0.isEmpty }.map(\.0)
        return unused.isEmpty
            ? [] : ["Postern has no place for: \(unused.joined(separator: ", ").excerpt(limit: 200))."]
    }

    /// A JSON array, or names between commas or semicolons.
    static func tags(in cell: String) -> JSONValue {
        if cell.hasPrefix("["), let array = try? JSONValue(parsing: Array(cell.utf8)) { return array }
        return .array(cell.split { $0 == "," || $0 == ";" }.map(\.trimmed).filter { !$0.isEmpty }.map(JSONValue.string))
    }

    private func survey() throws -> Survey {
        var survey = Survey()
        try forEachRow { cells, _ in
            for (key, cell) in cells {
                if key == "parent" { survey.parents.insert(cell) }
                if key == "status", cell.lowercased() != "pending", PostStatus(rawValue: cell.lowercased()) != nil {
                    survey.hasPostStatus = true
                }
                guard Self.dateKeys.contains(key), When(iso: cell) == nil else { continue }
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
            let kind = cells.first { $0.key == "kind" }.flatMap { Self.kinds[$0.cell.lowercased()] } ?? usual
            let members = cells.map { key, cell in
                let isList = key == "tags" || key == "categories"
                return JSONValue.Member(
                    kind == .todo ? todoKey(for: key) : key, isList ? Self.tags(in: cell) : .string(cell))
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
        ["status": "completed", "date": "due", "categories": "tags"][key].flatMap { header.has($0) ? nil : $0 } ?? key
    }

    /// Hands over the cells that have a key and are not empty, with the row's line.
    private func forEachRow(_ body: ([(key: String, cell: String)], Int) throws -> Void) throws {
        var reader = LineReader(source: file.source())
        while reader.number < header.line, try reader.nextBytes() != nil {}
        var scanner = CSVScanner(reader, delimiter: header.delimiter)
        while let row = try scanner.next() {
            guard row.dropFirst(header.keys.count).allSatisfy(\.isEmpty) else {
                throw LineError(
                    line: scanner.line,
                    problem: "the row has \(row.count) cells and the header \(header.keys.count); "
                        + "a cell that holds the separator needs quotes")
            }
            let cells: [(key: String, cell: String)] = zip(header.keys, row).compactMap { key, cell in
                guard let key else { return nil }
                let text = CSVCell.reading(Self.textKeys.contains(key) ? cell : cell.trimmed)
                return text.isEmpty ? nil : (key, text)
            }
            // A table that was pasted from Markdown ends with a fence.
            let isFurniture = row.count == 1 ? row == ["```"] && header.line > 1 : row == header.names
            if !cells.isEmpty, !isFurniture { try body(cells, scanner.line) }
        }
    }
}
