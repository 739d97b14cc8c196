import PosternModel

/// How the kinds of item differ in the database.
extension ItemKind {
    /// The columns of the fields, with commas between them.
    struct Columns {
        let all: String
        let withEmptyBody: String

        fileprivate init<Content: ItemContent>(_ type: Content.Type) {
            let names = Content.fields.map(\.name)
            all = names.map(\.rawValue).joined(separator: ", ")
            withEmptyBody = names.map { $0 == Content.kind.bodyField ? "''" : $0.rawValue }.joined(separator: ", ")
        }
    }

    private static let postColumns: Columns = Columns(PostContent.self)
    private static let commentColumns: Columns = Columns(CommentContent.self)
    private static let todoColumns: Columns = Columns(TodoContent.self)

    var columns: Columns {
        switch self {
        case .post: Self.postColumns
        case .comment: Self.commentColumns
        case .todo: Self.todoColumns
        }
    }

    /// The words by which a list of mixed kinds names an item.
    var labelColumn: SQL {
        switch self {
        case .post, .todo: "substr(title, 1, 500)"
        case .comment: "substr(body, 1, 40)"
        }
    }

    /// The words of its text, as they go into the search index. Nil for a kind that is not searched.
    var indexedText: SQL? {
        switch self {
        case .post: "words(body, format = 'html')"
        case .todo: "words(notes, FALSE)"
        case .comment: nil
        }
    }

    var hasSubtasks: Bool {
        switch self {
        case .post, .comment: false
        case .todo: true
        }
    }

    var hasReminders: Bool {
        switch self {
        case .post, .comment: false
        case .todo: true
        }
    }

    /// Whether an item's original text is of use in another account. A to-do's holds its alarms, and whatever else
    /// has no field.
    var hasPortableOriginal: Bool {
        switch self {
        case .post, .comment: false
        case .todo: true
        }
    }

    /// Whether the item in the row at hand has an entry in the outbox.
    var isPendingColumn: SQL {
        "EXISTS (SELECT 1 FROM outbox WHERE kind = \(only: self) AND item = \(table: self).id)"
    }
}
