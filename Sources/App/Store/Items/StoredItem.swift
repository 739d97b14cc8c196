import PosternModel

/// An item as its row has it. A deleted item keeps its row, so that the deletion can be sent or undone.
public struct StoredItem<Content: ItemContent>: Sendable {
    public let item: Item<Content>
    public let isDeleted: Bool
    /// If not, the body was not read, and is empty in `item`.
    let includesBody: Bool

    static func columns(includingBody: Bool = true) -> SQL {
        let kind = Content.kind
        var columns: SQL = "id, uuid, account, remoteID, modified, \(kind.isPendingColumn), "
        columns.appendLiteral(includingBody ? kind.columns.all : kind.columns.withEmptyBody)
        columns.appendLiteral(", deleted")
        return columns
    }

    init(_ row: inout Row, includesBody: Bool = true) throws {
        item = Item(
            id: try row.next(), uuid: try row.next(), account: try row.next(), remoteID: try row.next(),
            modified: try row.next(), isPending: try row.next(), content: try row.nextContent())
        isDeleted = try row.next()
        self.includesBody = includesBody
    }
}
