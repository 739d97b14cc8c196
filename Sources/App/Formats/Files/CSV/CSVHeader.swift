import PosternModel
import PosternText

/// The row that names a table's columns.
struct CSVHeader {
    static let delimiters: [UInt8] = Array(",;\t|".utf8)
    /// Other names for each key of a JSON item, in lower case and without spaces or punctuation.
    private static let aliases: KeyValuePairs<String, [String]> = [
        "title": ["task", "taskname", "todo", "subject", "summary", "name", "item"],
        "body": ["content", "text", "description"], "notes": ["note", "details"],
        "completed": ["done", "complete", "iscompleted", "isdone", "finished"],
        "due": ["duedate", "deadline", "dueon"],
        "start": ["startdate"], "created": ["createdat", "createddate", "datecreated"],
        "completedAt": ["completeddate", "datecompleted", "completiondate"], "priority": ["pri", "prio"],
        "list": ["project", "listname"], "tags": ["tag", "labels"], "categories": ["category"],
        "recurrence": ["repeat", "rrule"], "link": ["url"], "parent": ["parentid"], "modified": ["lastmodified"],
    ]
    private static let keysByName: [String: String] = {
        let own = (CSVExport.todoColumns + CSVExport.postColumns + ["kind", "id", "postId"]).map {
            ($0.lowercased(), $0)
        }
        return Dictionary(own + aliases.flatMap { key, names in names.map { ($0, key) } }) { first, _ in first }
    }()

    let line: Int
    let delimiter: UInt8
    let names: [String]
    /// The JSON key of each column; nil for one that Postern has no use for.
    private(set) var keys: [String?]

    /// Finds the header among a file's first lines, past any title above it.
    init?(among lines: [String]) {
        let candidates = lines.enumerated().compactMap { index, text in
            Self.delimiters.compactMap { CSVHeader(text, line: index + 1, delimiter: $0) }.max { $0.known < $1.known }
        }
        let firstLine = lines.firstIndex { !$0.trimmed.isEmpty }.map { $0 + 1 }
        let header =
            candidates.first { $0.known > 1 } ?? candidates.first { $0.line == firstLine && $0.isPlausibleAlone }
        guard let header else { return nil }
        self = header
    }

    /// Fails unless a column holds titles.
    private init?(_ text: String, line: Int, delimiter: UInt8) {
        var scanner = CSVScanner(LineReader(text: text), delimiter: delimiter)
        guard let names = try? scanner.next() else { return nil }
        (self.line, self.delimiter, self.names) = (line, delimiter, names)
        let plain = names.map(Self.plain)
        keys = plain.map { Self.keysByName[$0] }
        // Of two columns with one meaning, the one with Postern's own name counts, or else the first.
        for (key, columns) in Dictionary(grouping: keys.indices, by: { keys[$0] }) {
            let best = columns.first { plain[$0] == key?.lowercased() } ?? columns[0]
            for column in columns where column != best { keys[column] = nil }
        }
        guard let title = keys.firstIndex(of: "title") ?? keys.firstIndex(of: "body") else { return nil }
        keys[title] = "title"
    }

    func has(_ keys: String...) -> Bool { keys.contains(where: self.keys.contains) }

    private var known: Int { keys.count { $0 != nil } }

    /// `Task` alone may be the first line of a plain list.
    private var isPlausibleAlone: Bool { names.count > 1 || Self.plain(names[0]) == "title" }

    /// `% Complete` is a share, which is not the same as `Complete`.
    private static func plain(_ name: String) -> String {
        name.lowercased().filter { $0.isLetter || $0.isNumber || $0 == "%" }
    }
}
