import PosternModel
import PosternStore

/// Items that are about to be taken out of the trash.
public struct Restoration: Sendable {
    /// Those that were asked for and those that they bring along, each after the ones that it belongs to.
    let ids: [TrashEntry.ID]
    /// Such as `3 posts`, or the title in quotes.
    public let subject: String
    /// The sites whose visitors will see any of them, because those servers have no drafts.
    public let site: String?
    /// How many posts their server will get back as drafts.
    public let drafts: Int
    public let accounts: [Account]

    /// Nil if none of them is in the trash.
    init?(of wanted: Set<TrashEntry.ID>, in candidates: [Account], reader: Reader) throws {
        let entries = try Self.withRelatives(wanted, in: candidates.map(\.id), reader: reader)
        guard let first = entries.first else { return nil }
        let holders = Set(entries.map(\.account))
        ids = entries.map(\.id)
        accounts = candidates.filter { holders.contains($0.id) }
        let isOneKind = entries.allSatisfy { $0.id.kind == first.id.kind }
        subject =
            entries.count == 1 ? first.label.quoted : entries.count.counting(isOneKind ? first.id.kind.noun : "item")

        var showing: Set<AccountID> = []
        var drafts = 0
        for entry in entries where entry.id.kind != .todo {
            let type = entry.id.kind.contentType
            guard let support = accounts.first(where: { $0.id == entry.account })?.capabilities[entry.id.kind],
                try !reader.isOnServer(type, entry.id.item)
            else { continue }
            if !support.keepsStatus {
                showing.insert(entry.account)
            } else if entry.id.kind == .post {
                drafts += 1
            }
        }
        site = accounts.filter { showing.contains($0.id) }.sites
        self.drafts = drafts
    }

    public var count: Int { ids.count }

    /// A to-do brings back the subtasks that went with it, and a comment the post without which it cannot be seen.
    private static func withRelatives(_ wanted: Set<TrashEntry.ID>, in accounts: [AccountID], reader: Reader) throws
        -> [TrashEntry]
    {
        var found: [TrashEntry.ID: TrashEntry] = [:]
        var waiting = try wanted.compactMap { try reader.trash.entry($0, in: accounts) }
        while let entry = waiting.popLast() {
            guard found.updateValue(entry, forKey: entry.id) == nil else { continue }
            switch entry.id.kind {
            case .post:
                break
            case .todo:
                waiting += try reader.trash.subtasks(of: entry).filter { $0.removed == entry.removed }
            case .comment:
                let comment = try reader.items.stored(CommentContent.self, entry.id.item).item
                let post = try reader.items.id(of: .post, uuid: comment.post, in: entry.account, includingDeleted: true)
                if let post = try post.flatMap({ try reader.trash.entry(TrashEntry.ID(.post, $0), in: accounts) }) {
                    waiting.append(post)
                }
            }
        }
        return ItemKind.allCases.flatMap { kind in
            found.values.filter { $0.id.kind == kind }.sorted { $0.id.item.rawValue < $1.id.item.rawValue }
        }
    }
}

extension Reader {
    fileprivate func isOnServer<Content: ItemContent>(_ type: Content.Type, _ id: ItemID) throws -> Bool {
        try outbox.entry(of: items.stored(type, id)).isOnServer
    }
}
