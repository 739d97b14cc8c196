import PosternFiles
import PosternJSON
import PosternModel
import PosternStore

/// Writes the backup, an item at a time. What is deleted or replaced is only under keys of its own.
struct JSONExport {
    private typealias Emit = (JSONValue) throws -> Void

    let kinds: Set<ItemKind>
    let accounts: [Account]
    let reader: Reader

    private var accountIDs: [AccountID] { accounts.map(\.id) }

    func write(to output: (String) throws -> Void) throws {
        let lists: [(name: String, fill: (Emit) throws -> Void)] = [
            ("accounts", writeAccounts), ("users", writeAuthors), ("posts", writePosts), ("comments", writeComments),
            ("todos", writeTodos), ("trash", writeTrash), ("commentsOnTrashedPosts", writeCommentsOnTrashedPosts),
            ("history", writeHistory), ("pictures", writePictures), ("feeds", writeFeeds), ("searches", writeSearches),
        ]
        for (index, list) in lists.enumerated() {
            var isEmpty = true
            try output("\(index == 0 ? "{" : ",")\n  \"\(list.name)\": [")
            try list.fill { value in
                try output((isEmpty ? "\n    " : ",\n    ") + value.serialized())
                isEmpty = false
            }
            try output(isEmpty ? "]" : "\n  ]")
        }
        try output("\n}\n")
    }

    /// Enough to log in again. The connection's headers are left out, since one may be a key.
    private func writeAccounts(_ emit: Emit) throws {
        for account in accounts {
            try emit([
                "name": .string(account.name), "kind": .string(account.kind.rawValue), "user": .string(account.user),
                "email": JSONValue(account.email), "server": JSONValue(account.connection?.server),
            ])
        }
    }

    private func writeAuthors(_ emit: Emit) throws {
        for account in accounts where kinds.contains(.post) {
            for author in try reader.authors.all(in: account.id) { try emit(JSONValue(author, account: account.name)) }
        }
    }

    private func writePosts(_ emit: Emit) throws {
        guard kinds.contains(.post) else { return }
        let sources = try PostSources(in: accounts, reader: reader)
        try reader.items.forEach(PostContent.self, in: accountIDs) { post, _ in
            let object = JSONValue(post, account: accounts.name(of: post.account), source: sources.name(of: post))
            try emit(object.adding(serverID: post.feed == nil ? post.remoteID : nil))
        }
    }

    private func writeFeeds(_ emit: Emit) throws {
        for feed in try reader.feeds.all(in: accountIDs) where kinds.contains(.post) {
            try emit(JSONValue(backupOf: feed, pruned: reader.articles.pruned(from: feed)))
        }
    }

    private func writeSearches(_ emit: Emit) throws {
        for kind in ItemKind.allCases where kinds.contains(kind) {
            for search in try reader.savedSearches.all(of: kind) { try emit(JSONValue(search)) }
        }
    }

    private func writeComments(_ emit: Emit) throws {
        guard kinds.contains(.comment) else { return }
        try reader.items.forEach(CommentContent.self, in: accountIDs) { comment, _ in
            if let object = try object(for: comment, isInTrash: false) { try emit(object) }
        }
    }

    private func writeTodos(_ emit: Emit) throws {
        guard kinds.contains(.todo) else { return }
        try reader.items.forEach(TodoContent.self, in: accountIDs) { try emit(object(for: $0, original: $1)) }
    }

    private func writeTrash(_ emit: Emit) throws {
        try reader.backup.forEachRemoval(of: kinds, in: accountIDs) { id, removal in
            var replies: [String] = []
            let object: JSONValue?
            switch id.kind {
            case .post:
                let post = try reader.items.stored(PostContent.self, id.item).item
                object = JSONValue(post, account: accounts.name(of: post.account))
            case .comment:
                let comment = try reader.items.stored(CommentContent.self, id.item).item
                replies = try reader.backup.replies(to: comment)
                object = try self.object(for: comment, isInTrash: true)
            case .todo:
                let todo = try reader.items.stored(TodoContent.self, id.item).item
                object = try self.object(for: todo, original: reader.backup.original(of: id))
            }
            if let object { try emit(object.removed(removal, kind: id.kind, replies: replies)) }
        }
    }

    /// These are hidden with their post, and come back with it.
    private func writeCommentsOnTrashedPosts(_ emit: Emit) throws {
        guard kinds.contains(.comment) else { return }
        try reader.backup.forEachRemoval(of: [.post], in: accountIDs) { id, _ in
            for comment in try reader.items.comments(on: reader.items.stored(PostContent.self, id.item).item) {
                if let object = try object(for: comment, isInTrash: true) { try emit(object) }
            }
        }
    }

    /// One that a site has is named by its address there.
    private func writePictures(_ emit: Emit) throws {
        let files = reader.media.files
        for account in accounts where kinds.contains(.post) {
            for picture in try reader.media.picturesOnlyHere(in: account.id) where files.contains(picture) {
                let portable = PortablePicture(
                    picture, account: account.name, contents: try files.contents(of: picture))
                try JSONPictures.write(portable, to: emit)
            }
        }
    }

    private func writeHistory(_ emit: Emit) throws {
        for kind in ItemKind.allCases where kinds.contains(kind) { try writeHistory(of: kind.contentType, emit) }
    }

    private func writeHistory<Content: ItemContent>(of type: Content.Type, _ emit: Emit) throws {
        try reader.backup.forEachHistory(of: type, in: accountIDs) { item, chain in
            let account = accounts.name(of: item.account)
            let history = PortableHistory(kind: Content.kind, uuid: item.uuid, account: account, chain: chain)
            try JSONHistory.write(history, to: emit)
        }
    }

    /// Only what is in the trash may point into it. Nil for a comment whose post is thus out of reach.
    private func object(for comment: Comment, isInTrash: Bool) throws -> JSONValue? {
        func id(of kind: ItemKind, _ uuid: String?) throws -> ItemID? {
            try reader.items.id(of: kind, uuid: uuid, in: comment.account, includingDeleted: isInTrash)
        }
        guard let post = try id(of: .post, comment.post) else { return nil }
        let parent = try id(of: .comment, comment.parent)
        return JSONValue(comment, account: accounts.name(of: comment.account), post: post, parent: parent)
    }

    private func object(for todo: Todo, original: String?) throws -> JSONValue {
        let parent = try reader.items.id(of: .todo, uuid: todo.parent, in: todo.account)
        return JSONValue(todo, account: accounts.name(of: todo.account), parent: parent).keeping(original: original)
    }
}

extension JSONValue {
    /// By this id another computer knows the post, whatever has become of its address.
    fileprivate func adding(serverID: String?) -> JSONValue {
        guard case .object(let members) = self, let serverID else { return self }
        return .object(members + [Member("serverId", .string(serverID))])
    }
}
