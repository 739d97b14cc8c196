import PosternModel

/// As much of a to-do as decides its ``Placement``.
struct OutlineNode {
    /// What to-dos are sorted by hand by. As in other programs, one that has no order takes its time of creation, in
    /// seconds since 2001.
    static let position: SQL = "coalesce(sortOrder, created - 978307200, id * 1024)"

    let id: ItemID
    let isDeleted: Bool
    let isCompleted: Bool
    let isFolded: Bool
    let isTick: Bool
    let list: String?
    let start: When?
    let timed: Bool
    let dueKey: Int
    /// Nil if its parent is missing.
    let parentID: ItemID?
    let hasChildren: Bool
    let hasSortKeys: Bool
    /// As it is stored, which may be out of date.
    let placement: Placement

    static func read(_ id: ItemID, in database: Database) throws -> OutlineNode? {
        try all(where: "id = \(id)", in: database).first
    }

    /// In their manual order.
    func children(in database: Database) throws -> [OutlineNode] {
        guard hasChildren else { return [] }
        return try Self.all(where: "\(Self.isChild(of: id)) ORDER BY \(Self.position), id", in: database)
    }

    /// The record of a tick is nobody's subtask, whatever parent it names.
    static func isChild(of id: ItemID) -> SQL {
        "(account, parent) = (SELECT account, uuid FROM todos WHERE id = \(id)) AND NOT deleted AND tickOf IS NULL"
    }

    private static func all(where condition: SQL, in database: Database) throws -> [OutlineNode] {
        try database.all(
            """
            SELECT id, deleted, completed, folded, tickOf IS NOT NULL, list, start, timed, dueKey,
                (SELECT id FROM todos WHERE account = this.account AND uuid = this.parent AND NOT deleted
                    AND this.tickOf IS NULL),
                EXISTS (SELECT TRUE FROM todos WHERE account = this.account AND parent = this.uuid),
                coalesce(keyInAll, keyInList) IS NOT NULL, \(Placement.columns)
            FROM todos AS this WHERE \(condition)
            """
        ) {
            OutlineNode(
                id: try $0.next(), isDeleted: try $0.next(), isCompleted: try $0.next(), isFolded: try $0.next(),
                isTick: try $0.next(), list: try $0.next(), start: try $0.next(), timed: try $0.next(),
                dueKey: try $0.next(), parentID: try $0.next(), hasChildren: try $0.next(), hasSortKeys: try $0.next(),
                placement: try Placement(&$0))
        }
    }
}
