import PosternModel
import PosternStore

/// Starring posts, and marking them as read.
@MainActor
public struct PostMarkService {
    let store: ObservedStore
    let undo: UndoService

    /// Stars them all or, if all have a star, takes the stars away.
    public func toggleStar(_ posts: Selection<PostContent>, progress: BulkProgress = BulkProgress()) async throws {
        try await toggle(.starred, verb: "star", on: posts, progress: progress)
    }

    /// Marks them all as read or, if all are, as unread.
    public func toggleRead(_ posts: Selection<PostContent>, progress: BulkProgress = BulkProgress()) async throws {
        try await toggle(.read, verb: "mark", on: posts, progress: progress)
    }

    /// Those of `ids` that are unread, or nil if none is.
    public func unread(among ids: Set<ItemID>, in accounts: [Account]) -> Query<Selection<PostContent>?> {
        store.query { reader in
            let members = try reader.summaries.posts(ids, in: accounts.map(\.id)).filter(\.isUnread)
                .map { SelectionMember(id: $0.id, account: $0.account, isPublic: false) }
            return try Selection(members, among: accounts, reader: reader)
        }
    }

    public func markAsRead(_ posts: Selection<PostContent>, progress: BulkProgress = BulkProgress()) async throws {
        try await undo.perform("mark \(posts.subject) as read") { transaction in
            try PostMark.read.put(on: posts, in: transaction, progress: progress)
        }
    }

    /// Opening a post is not something to undo, so this is not recorded.
    public func markAsReadOnOpening(_ id: ItemID) async throws {
        try await store.write { try $0.items.change(PostContent.self, id, readingBody: false) { $0.isUnread = false } }
    }

    /// Gives every post the mark, whatever it had. Unlike a toggle it can be repeated, which a script relies on.
    public func mark(_ posts: Selection<PostContent>, as mark: PostMark) async throws {
        try await undo.perform("mark \(posts.subject)") { transaction in
            try mark.put(on: posts, in: transaction, progress: BulkProgress())
        }
    }

    /// Takes the mark away if all have it. That is decided as the change is made, so that two quick presses come back
    /// to the start.
    private func toggle(_ mark: PostMark, verb: String, on posts: Selection<PostContent>, progress: BulkProgress)
        async throws
    {
        try await undo.perform("\(verb) \(posts.subject)") { transaction in
            let isOnAll = try transaction.reader.summaries.posts(posts.ids, in: posts.accountIDs).allSatisfy(mark.isOn)
            try (isOnAll ? mark.opposite : mark).put(on: posts, in: transaction, progress: progress)
        }
    }
}
