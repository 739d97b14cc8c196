import PosternModel
import PosternServices

extension ItemService {
    /// One item that must exist.
    public func require(_ id: ItemID, in accounts: [Account]) throws -> Selection<Content> {
        try require([ItemReference(id.description)], in: accounts)
    }
}
