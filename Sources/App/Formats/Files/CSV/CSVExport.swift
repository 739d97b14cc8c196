import PosternJSON
import PosternModel

/// Writes to-dos and posts as one table, whose columns are keys of their JSON form.
public struct CSVExport {
    // Scripts may rely on the order of the columns that were released. A new field follows them, unlisted.
    private static let todoColumns: [String] =
        [
            "title", "completed", "due", "priority", "list", "tags", "notes", "recurrence", "start", "link", "created",
            "completedAt", "dueZone", "startZone", "post", "parentUUID", "account", "uuid", "modified",
        ]
    private static let postColumns: [String] =
        [
            "title", "body", "format", "author", "date", "status", "tags", "categories", "link", "unread", "starred",
            "userId", "account", "uuid", "modified",
        ]

    private let columns: [String]

    /// - Parameter kinds: What the table will hold.
    public init(kinds: Set<ItemKind>) {
        let hasTodos = kinds != [.post]
        let hasPosts = kinds.contains(.post)
        var all = (hasTodos ? Self.todoColumns : []) + (hasPosts ? Self.postColumns : []) + ["kind"]
        if hasTodos { all += TodoContent.fields.flatMap(\.writtenKeys) }
        if hasPosts { all += PostContent.fields.flatMap(\.writtenKeys) }
        var seen: Set<String> = []
        columns = all.filter { seen.insert($0).inserted }
    }

    public var header: String { columns.joined(separator: ",") + "\n" }

    public func row(_ item: JSONValue, kind: ItemKind) -> String {
        let cells = columns.map { $0 == "kind" ? kind.rawValue : CSVCell.writing(Self.text(of: item[$0] ?? .null)) }
        return cells.joined(separator: ",") + "\n"
    }

    /// Words are joined by commas, or written as JSON if that could not be read back.
    private static func text(of value: JSONValue) -> String {
        guard let words = value.elements?.compactMap(\.text) else {
            return value == .null ? "" : value.text ?? value.serialized()
        }
        let joined = words.joined(separator: ", ")
        return CSVCell.words(in: joined) == value ? joined : value.serialized()
    }
}
