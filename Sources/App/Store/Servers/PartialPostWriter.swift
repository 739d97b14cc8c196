import PosternModel

/// The posts that format 1 fetched, and whose `FieldName.postDetails` have not been fetched since.
public struct PartialPostWriter {
    let database: Database

    /// - Returns: Whether the post was one of them.
    public func remove(_ post: ItemID) throws -> Bool {
        try database.value("DELETE FROM partialPosts WHERE post = \(post) RETURNING TRUE") ?? false
    }
}

extension Transaction {
    public var partialPosts: PartialPostWriter { PartialPostWriter(database: database) }
}
