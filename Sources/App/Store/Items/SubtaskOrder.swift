import PosternModel

/// Keeps each to-do's ``Placement`` true, so that a list with subtasks is still read a page at a time.
///
/// A to-do whose parent is missing is a root, and so is one member of a cycle.
struct SubtaskOrder {
    /// The fields that decide a placement, or a sort key.
    static let fields: Set<FieldName> = [
        .parent, .due, .priority, .start, .completed, .list, .title, .sortOrder, .created, .tickOf,
    ]
    /// The width of a number in a path.
    static let idWidth: Int = 10
    /// Subtasks nested deeper are listed at this depth.
    private static let depthLimit: Int = 8

    private var outdated: [ItemID] = []
    private var deleted: [ItemID] = []
    private var placed: Set<ItemID> = []
    private var hasNewTodos: Bool = false

    mutating func didInsert(_ id: ItemID) {
        outdated.append(id)
        hasNewTodos = true
    }

    /// Notes that some to-dos, and so their whole trees, may need new places.
    mutating func invalidate(_ ids: [ItemID], areDeleted: Bool) {
        if areDeleted { deleted += ids } else { outdated += ids }
    }

    mutating func update(in database: Database) throws {
        defer { self = SubtaskOrder() }
        if !deleted.isEmpty { outdated += try relativesOfDeleted(in: database) }
        guard !outdated.isEmpty else { return }
        let keys = try SortKeys(in: database)
        if keys.areAllByDate, hasNewTodos { try placeNewLoneTodos(in: database) }
        var next = 0
        while next < outdated.count {
            defer { next += 1 }
            guard !placed.contains(outdated[next]), let node = try OutlineNode.read(outdated[next], in: database),
                !node.isDeleted
            else { continue }
            try place(treeOf: Self.root(of: node, in: database), keys: keys, in: database)
        }
    }

    /// The parents and the subtasks that they leave behind.
    private func relativesOfDeleted(in database: Database) throws -> [ItemID] {
        try database.all(
            """
            SELECT relative.id FROM (\(json: deleted)) CROSS JOIN todos AS this ON this.id = value
            CROSS JOIN todos AS relative
                ON relative.id = this.parentID OR (relative.account = this.account AND relative.parent = this.uuid)
            WHERE NOT relative.deleted
            """
        ) { try $0.next() }
    }

    /// Most of what an import or a first sync brings has no family and no start, and one statement places all that.
    private mutating func placeNewLoneTodos(in database: Database) throws {
        try database.forEach(
            """
            UPDATE todos SET familyTimed = timed, familyKey = dueKey, path = printf('%0*d', \(Self.idWidth), id)
            WHERE id IN (\(json: outdated)) AND path = ''
                AND coalesce(parent, start, tickOf) IS NULL
                AND NOT EXISTS (SELECT TRUE FROM todos AS below WHERE account = todos.account AND parent = todos.uuid)
            RETURNING id
            """
        ) { placed.insert(try $0.next()) }
    }

    private static func root(of node: OutlineNode, in database: Database) throws -> OutlineNode {
        var seen: Set<ItemID> = [node.id]
        var current = node
        while let id = current.parentID, seen.insert(id).inserted, let parent = try OutlineNode.read(id, in: database) {
            current = parent
        }
        return current
    }

    private mutating func place(treeOf root: OutlineNode, keys: SortKeys, in database: Database) throws {
        var waiting = [(node: root, parentPath: "", standing: Placement.Standing())]
        var number = 0
        while let (node, parentPath, inherited) = waiting.popLast() {
            placed.insert(node.id)
            number += 1
            let path = parentPath + (node.id == root.id ? root.id.rawValue : number).padded(to: Self.idWidth)
            let children = try node.children(in: database).filter { $0.id != root.id }
            let placement = Placement(
                position: .init(familyTimed: root.timed, familyKey: root.dueKey, path: path),
                standing: Self.standing(of: node, inheriting: inherited, children: children))
            try placement.write(over: node.placement, of: node.id, in: database)
            try keys.update(node, in: database)
            // The parent that it has left has one subtask fewer.
            if let former = node.placement.standing.parentID, former != inherited.parentID { outdated.append(former) }
            let stem = String(path.prefix(Self.depthLimit * Self.idWidth))
            for child in children.reversed() {
                waiting.append((child, stem, Self.inheritance(of: child, from: node, standing: placement.standing)))
            }
        }
    }

    private static func standing(
        of node: OutlineNode, inheriting inherited: Placement.Standing, children: [OutlineNode]
    ) -> Placement.Standing {
        var standing = inherited
        standing.subtasks = children.count
        standing.subtasksDone = children.count(where: \.isCompleted)
        if node.isTick { standing.hidden = .tick }
        if let start = node.start, !node.isCompleted { standing.wait(for: start) }
        return standing
    }

    /// A subtask is indented, and folded away, only beneath a parent that is open and on the same list. Otherwise it
    /// could be out of sight with no parent there to unfold.
    private static func inheritance(of child: OutlineNode, from parent: OutlineNode, standing: Placement.Standing)
        -> Placement.Standing
    {
        var inherited = Placement.Standing(parentID: parent.id)
        if !child.isCompleted {
            inherited.waitKey = standing.waitKey
            inherited.waitTimed = standing.waitTimed
        }
        if !parent.isCompleted, child.list == parent.list {
            inherited.depth = min(standing.depth + 1, depthLimit)
            if parent.isFolded || standing.hidden == .folded { inherited.hidden = .folded }
        }
        return inherited
    }
}
