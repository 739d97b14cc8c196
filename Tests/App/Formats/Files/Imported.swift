import FoundationEssentials
import PosternCalendar
import PosternFiles
import PosternModel
import PosternTestSupport

/// All that a file holds, by kind.
struct Imported {
    static let options: ImportOptions = ImportOptions(now: Date(timeIntervalSince1970: 1_800_000_000), zone: .utc)

    var authors: [Author] = []
    var posts: [PortableItem<PostContent>] = []
    var comments: [PortableItem<CommentContent>] = []
    var todos: [PortableItem<TodoContent>] = []
    var order: String = ""
    var notes: [String] = []

    init(path: String, dateOrder: DateOrder? = nil) throws {
        var options = Self.options
        options.dateOrder = dateOrder
        notes = try ImportFile(path: path, options: options).read { record in
            switch record {
            case .author(let author, _): authors.append(author)
            case .post(let post): posts.append(post)
            case .comment(let comment): comments.append(comment)
            case .todo(let todo): todos.append(todo)
            case .feed, .search: break
            case .history, .picture: break
            }
            order += String(describing: record).prefix(1)
        }
    }

    init(_ text: String, name: String = "items.json", dateOrder: DateOrder? = nil) throws {
        try self.init(bytes: Array(text.utf8), name: name, dateOrder: dateOrder)
    }

    init(bytes: [UInt8], name: String, dateOrder: DateOrder? = nil) throws {
        let folder = try TemporaryFolder()
        defer { withExtendedLifetime(folder) {} }
        try self.init(path: folder.write(name, bytes), dateOrder: dateOrder)
    }

    /// The to-dos of a file whose name says nothing.
    static func todos(_ text: String) throws -> [TodoContent] { try Imported(text, name: "file").todos.map(\.content) }
}
