import PosternCalendar
import PosternFiles
import PosternJSON
import PosternModel
import PosternStore

/// Writes the items of some accounts in one format, a piece at a time.
public struct Export: Sendable {
    private let format: FileFormat
    private let kinds: Set<ItemKind>
    private let accounts: [Account]
    private let zone: Zone

    /// - Parameters:
    ///   - kinds: What to write, as far as the format can hold it.
    ///   - zone: Whose days and times todo.txt shows.
    public init(
        _ format: FileFormat, of accounts: [Account], kinds: Set<ItemKind> = Set(ItemKind.allCases), zone: Zone = .utc
    ) {
        self.format = format
        self.kinds = kinds.intersection(format.kinds)
        self.accounts = accounts
        self.zone = zone
    }

    public func write(from reader: Reader, to output: @escaping (String) throws -> Void) throws {
        switch format {
        case .json: try writeJSON(from: reader, to: output)
        case .csv: try writeCSV(from: reader, to: output)
        case .todotxt:
            try forEach(TodoContent.self, in: reader) { todo, _ in
                try output(TodoTxtWriter.text(of: todo, zone: zone) + "\n")
            }
        case .ics:
            var calendar = CalendarExport()
            try output(CalendarExport.opening)
            try forEach(TodoContent.self, in: reader) { try output(calendar.text(of: $0, original: $1)) }
            try output(CalendarExport.closing)
        }
    }

    private func writeJSON(from reader: Reader, to output: @escaping (String) throws -> Void) throws {
        func list(_ name: String, after separator: String = ",", _ fill: ((JSONValue) throws -> Void) throws -> Void)
            throws
        {
            var isEmpty = true
            try output("\(separator)\n  \"\(name)\": [")
            try fill { value in
                try output((isEmpty ? "\n    " : ",\n    ") + value.serialized())
                isEmpty = false
            }
            try output(isEmpty ? "]" : "\n  ]")
        }
        try list("accounts", after: "{") { emit in
            for account in accounts { try emit(Self.summary(of: account)) }
        }
        try list("users") { emit in
            for account in accounts where kinds.contains(.post) {
                for author in try reader.authors.all(in: account.id) {
                    try emit(JSONValue(author, account: account.name))
                }
            }
        }
        try list("posts") { emit in
            try forEach(PostContent.self, in: reader) { post, _ in
                try emit(JSONValue(post, account: name(of: post.account)))
            }
        }
        try list("comments") { emit in
            try forEach(CommentContent.self, in: reader) { comment, _ in
                guard let post = try reader.items.id(of: .post, uuid: comment.post, in: comment.account) else { return }
                let parent = try reader.items.id(of: .comment, uuid: comment.parent, in: comment.account)
                try emit(JSONValue(comment, account: name(of: comment.account), post: post, parent: parent))
            }
        }
        try list("todos") { emit in
            try forEach(TodoContent.self, in: reader) { todo, original in
                let parent = try reader.items.id(of: .todo, uuid: todo.parent, in: todo.account)
                try emit(JSONValue(todo, account: name(of: todo.account), parent: parent).keeping(original: original))
            }
        }
        try output("\n}\n")
    }

    private func writeCSV(from reader: Reader, to output: (String) throws -> Void) throws {
        let counts = try reader.summaries.counts(in: accounts.map(\.id))
        let table = CSVExport(
            kinds: kinds.count == 1 ? kinds : kinds.filter { $0 == .post ? counts.posts > 0 : counts.todos > 0 })
        try output(table.header)
        try forEach(TodoContent.self, in: reader) { todo, _ in
            try output(table.row(JSONValue(todo, account: name(of: todo.account), parent: nil), kind: .todo))
        }
        try forEach(PostContent.self, in: reader) { post, _ in
            try output(table.row(JSONValue(post, account: name(of: post.account)), kind: .post))
        }
    }

    private func forEach<Content>(
        _ type: Content.Type, in reader: Reader, _ body: (Item<Content>, String?) throws -> Void
    ) throws {
        if kinds.contains(Content.kind) { try reader.items.forEach(type, in: accounts.map(\.id), body) }
    }

    private func name(of account: AccountID) -> String { accounts.first { $0.id == account }?.name ?? "" }

    /// Enough to log in again. The connection's headers are left out, since one may be a key.
    private static func summary(of account: Account) -> JSONValue {
        [
            "name": .string(account.name), "kind": .string(account.kind.rawValue), "user": .string(account.user),
            "email": JSONValue(account.email), "server": JSONValue(account.connection?.server),
        ]
    }
}
