import PosternModel

/// An item that two sides changed in ways that cannot both hold. Both versions are kept until the person chooses.
public struct Conflict<Content: ItemContent>: Hashable, Sendable {
    public enum Cause: Hashable, Sendable {
        case fields(Set<FieldName>)
        /// The server deleted what the person edited.
        case deletedThere
        /// The person deleted what was edited on the server.
        case deletedHere
    }

    public let mine: Item<Content>
    public let theirs: Content
    public let cause: Cause
}

/// In the `conflicts` table, the name of the pseudo-field that holds whether the other side deleted the item.
let deletionField: String = "deleted"

extension Reader {
    public func conflicts<Content: ItemContent>(_ type: Content.Type, in accounts: [AccountID]) throws -> [Conflict<
        Content
    >] {
        let items = try stored(
            type,
            where: """
                id IN (SELECT item FROM conflicts WHERE kind = \(Content.kind) AND account IN (\(each: accounts)))
                ORDER BY id
                """)
        return try items.map(\.item).map { item in
            var theirs: [FieldName: FieldValue] = [:]
            var deletion: Conflict<Content>.Cause?
            try database.forEach(
                "SELECT field, theirs FROM conflicts WHERE kind = \(Content.kind) AND item = \(item.id)"
            ) {
                if let name = FieldName(rawValue: try $0.next()) {
                    theirs[name] = try $0.next(FieldValue.self)
                } else {
                    deletion = try $0.next(Bool.self) ? .deletedThere : .deletedHere
                }
            }
            return Conflict(
                mine: item, theirs: item.content.applying(theirs), cause: deletion ?? .fields(Set(theirs.keys)))
        }
    }
}
