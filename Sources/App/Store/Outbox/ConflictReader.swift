import PosternModel

struct ConflictReader {
    /// The `field` of the row that records a disputed deletion. Its value is whether the server was the one to delete.
    static let deletionField: String = "deleted"

    let database: Database

    func conflicts<Content: ItemContent>(of item: Item<Content>) throws -> ItemConflicts {
        var conflicts = ItemConflicts()
        try database.forEach(
            "SELECT field, theirs FROM conflicts WHERE kind = \(only: Content.kind) AND item = \(item.id)"
        ) { row in
            let field: String = try row.next()
            if field == Self.deletionField {
                conflicts.deletedBy = try row.next(Bool.self) ? .server : .person
            } else if let name = FieldName(rawValue: field) {
                conflicts.theirValues[name] = try row.next(FieldValue.self)
            }
        }
        return conflicts
    }
}
