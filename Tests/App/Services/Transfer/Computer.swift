import Foundation
import PosternFiles
import PosternModel
import PosternServices
import PosternStore
import PosternTestSupport

/// A real database with a local account, and one whose server would take everything.
struct Computer {
    static let now: Date = Date(timeIntervalSince1970: 1_800_000_000)

    let folder: TemporaryFolder
    let store: Store
    let local: Account
    let server: Account

    init() async throws {
        folder = try TemporaryFolder()
        store = try Store(folder: folder.path) { Self.now }
        (local, server) = try await store.write { transaction in
            let local = try transaction.accounts.add(kind: .local, user: "sam", name: "sam")
            let server = try transaction.accounts.add(kind: .wordpress, user: "sam", name: "sam@blog.example")
            let changed = try transaction.accounts.change(server.id) {
                $0.capabilities = Capabilities([
                    .post: .init(fields: [.title, .body, .status], isWritable: true),
                    .comment: .init(fields: [.body, .post], isWritable: true),
                ])
            }
            return (local, changed)
        }
    }

    func add(_ contents: [some ItemContent], to account: Account? = nil) async throws {
        try await store.write { [local] transaction in
            for content in contents { try transaction.items.add(content, to: (account ?? local).id) }
        }
    }

    func items<Content: ItemContent>(_ type: Content.Type) throws -> [Item<Content>] {
        try store.read { reader in
            var items: [Item<Content>] = []
            try reader.items.forEach(type, in: [local.id, server.id]) { item, _ in items.append(item) }
            return items
        }
    }

    func export(_ format: FileFormat, zone: Zone = .utc) throws -> String {
        try store.read { reader in
            var text = ""
            try Export(format, of: [local, server], zone: zone).write(from: reader) { text += $0 }
            return text
        }
    }

    @discardableResult
    func load(_ text: String, into account: Account? = nil, zone: Zone = .utc) async throws -> ImportReport {
        let file = try ImportFile(
            path: folder.write("file", text.utf8), options: ImportOptions(now: Self.now, zone: zone))
        let work = Import(file, into: account ?? local, beside: account == nil ? [local, server] : [])
        return try await work.run(in: store).report
    }
}
