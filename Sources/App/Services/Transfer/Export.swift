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
        case .json: try JSONExport(kinds: kinds, accounts: accounts, reader: reader).write(to: output)
        case .csv: try writeCSV(from: reader, to: output)
        case .opml: try output(reader.feeds.followed(in: accounts.map(\.id)).opml)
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

    private func writeCSV(from reader: Reader, to output: (String) throws -> Void) throws {
        let counts = try reader.summaries.counts(in: accounts.map(\.id))
        let table = CSVExport(
            kinds: kinds.count == 1 ? kinds : kinds.filter { $0 == .post ? counts.posts > 0 : counts.todos > 0 })
        try output(table.header)
        try forEach(TodoContent.self, in: reader) { todo, _ in
            try output(table.row(JSONValue(todo, account: accounts.name(of: todo.account), parent: nil), kind: .todo))
        }
        try forEach(PostContent.self, in: reader) { post, _ in
            try output(table.row(JSONValue(post, account: accounts.name(of: post.account)), kind: .post))
        }
    }

    private func forEach<Content>(
        _ type: Content.Type, in reader: Reader, _ body: (Item<Content>, String?) throws -> Void
    ) throws {
        guard kinds.contains(Content.kind) else { return }
        // Another program would take the record of a tick for a to-do.
        try reader.items.forEach(type, in: accounts.map(\.id)) { if !$0.content.isLocalRecord { try body($0, $1) } }
    }
}

extension [Account] {
    func name(of account: AccountID) -> String { first { $0.id == account }?.name ?? "" }
}
