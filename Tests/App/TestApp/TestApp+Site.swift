import PosternModel
import PosternStore

extension TestApp {
    /// As `addBlog`, for a site that keeps every field, takes pictures and pages, and has these categories.
    public func addSite(categories: [String] = []) async throws -> Account {
        let blog = try await addBlog()
        return try await write { transaction in
            let terms = categories.enumerated().map { Term(.category, id: "\($0)", name: $1) }
            try transaction.terms.replaceAll(with: terms, in: blog.id)
            return try transaction.accounts.change(blog.id) {
                $0.capabilities.kinds[.post]?.fields = PostContent.fieldNames.subtracting(FieldName.marks)
                $0.capabilities.hasMediaLibrary = true
                $0.capabilities.takesPictures = true
                $0.capabilities.takesPages = true
            }
        }
    }

    /// Stores a post as a sync would.
    public func receive(_ post: PostContent, in account: Account) async throws -> Post {
        try await write { transaction in
            let remote = RemoteItem(id: post.title, content: post)
            let id = try transaction.syncedItems.add(post, uuid: .newUUID(), from: remote, to: account.id)
            return try transaction.reader.items.stored(PostContent.self, id).item
        }
    }

    public func storedPost(_ id: ItemID) throws -> Post {
        try store.read { try $0.items.stored(PostContent.self, id).item }
    }
}
