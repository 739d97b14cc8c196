import PosternModel

/// Gives each to-do its place beneath its parent, so that a list with subtasks is still read a page at a time.
///
/// A to-do takes the sort key of the root of its tree (the columns `familyTimed` and `familyKey`), and its `path` is
/// the ids that lead to it. One whose parent is missing is a root, and so is one member of a cycle.
struct SubtaskOrder {
    /// The fields that decide a place.
    static let fields: Set<FieldName> = [.parent, .due, .priority]
    /// The width of an id in a path.
    static let idWidth: Int = 10
    /// Subtasks nested deeper are listed at this depth.
    private static let depthLimit: Int = 8

    private var outdated: [ItemID] = []

    /// Notes that a to-do, and so its whole tree, may need a new place.
    mutating func invalidate(_ id: ItemID) { outdated.append(id) }

    mutating func update(in database: Database) throws {
        var placed: Set<ItemID> = []
        for id in outdated where !placed.contains(id) {
            let isDeleted = try database.value("SELECT deleted FROM todos WHERE id = \(id)") ?? true
            for member in isDeleted ? try Self.children(of: id, in: database) : [id] where !placed.contains(member) {
                try Self.place(treeOf: Self.root(of: member, in: database), placed: &placed, in: database)
            }
        }
        outdated = []
    }

    private static func root(of id: ItemID, in database: Database) throws -> ItemID {
        var seen: Set<ItemID> = [id]
        var current = id
        while let parent = try parent(of: current, in: database), seen.insert(parent).inserted {
            current = parent
        }
        return current
    }

    private static func place(treeOf root: ItemID, placed: inout Set<ItemID>, in database: Database) throws {
        var waiting: [(id: ItemID, parentPath: String)] = [(root, "")]
        while let (id, parentPath) = waiting.popLast() {
            guard placed.insert(id).inserted else { continue }
            let path = parentPath + id.rawValue.padded(to: idWidth)
            try database.run(
                """
                UPDATE todos
                SET path = \(path), (familyTimed, familyKey) = (SELECT timed, dueKey FROM todos WHERE id = \(root))
                WHERE id = \(id)
                """)
            waiting += try children(of: id, in: database).map { ($0, String(path.prefix(depthLimit * idWidth))) }
        }
    }

    private static func parent(of id: ItemID, in database: Database) throws -> ItemID? {
        try database.value(
            """
            SELECT above.id FROM todos AS this
            JOIN todos AS above ON above.account = this.account AND above.uuid = this.parent
            WHERE this.id = \(id) AND NOT above.deleted
            """)
    }

    static func children(of id: ItemID, in database: Database) throws -> [ItemID] {
        try database.all(
            """
            SELECT below.id FROM todos AS this
            JOIN todos AS below ON below.account = this.account AND below.parent = this.uuid
            WHERE this.id = \(id) AND NOT below.deleted
            """
        ) { try $0.next() }
    }
}
