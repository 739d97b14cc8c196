import PosternModel
import PosternPresentation
import PosternStore

/// One change to where to-dos stand among the open rows of a view.
struct OutlineEdit {
    /// The siblings on either side of a to-do, the nearest first.
    private struct Neighbors {
        var above: [ManualOrder.Sibling]
        var below: [ManualOrder.Sibling]
    }

    /// How many neighbours are read on each side at first. Fewer siblings than this all get a number of their own.
    private static let neighborsToRead: Int = 64

    private let accounts: [AccountID]
    private let view: TodoFilter
    private let isManual: Bool
    private let listing: Listing<TodoRow>
    private let rules: any ItemRules<TodoContent>
    private let transaction: Transaction

    init(
        _ view: TodoFilter, in accounts: [AccountID], clock: any WallClock, rules: any ItemRules<TodoContent>,
        transaction: Transaction
    ) throws {
        let outline = transaction.reader.outline
        self.accounts = accounts
        self.view = view
        self.rules = rules
        self.transaction = transaction
        isManual = try outline.order(of: view) == .manual
        listing = try outline.listing(
            of: view, in: accounts, includingCompleted: false, now: clock.now, zone: clock.zone)
    }

    static func check(_ parent: Todo, canTake id: ItemID, in account: AccountID, reader: Reader) throws {
        guard parent.account == account else { throw OutlineRefusal.otherAccount(parent: parent.title) }
        var ancestor: ItemID? = parent.id
        while let current = ancestor {
            guard current != id else { throw OutlineRefusal.cycle(parent: parent.title) }
            ancestor = try reader.outline.parent(of: current)
        }
    }

    /// Switches to manual order, numbering the rows in their present order.
    func adoptOrder(progress: BulkProgress) throws {
        let positions = ManualOrder.positions(adopting: try reader.outline.roots(in: listing))
        try progress.forEach(positions) { id, position in try write([id: position], moving: nil) }
        try transaction.outline.setOrder(.manual, of: view)
    }

    func move(_ id: ItemID, _ direction: OutlineService.Direction) throws {
        let nearest = try neighbors(of: id, limit: 1)
        guard !(direction == .up ? nearest.above : nearest.below).isEmpty else { return }
        try place(id, beside: id) { neighbors in
            switch direction {
            case .up: neighbors.below.insert(neighbors.above.removeFirst(), at: 0)
            case .down: neighbors.above.insert(neighbors.below.removeFirst(), at: 0)
            }
        }
    }

    func indent(_ ids: [ItemID], progress: BulkProgress) throws {
        let ids = try inOrder(ids)
        guard let first = ids.first else { throw OutlineRefusal.notInView }
        guard let above = try neighbors(of: first, limit: 1).above.first else { throw OutlineRefusal.nothingAbove }
        let parent = try todo(above.id)
        var last = try reader.outline.subtasks(of: parent.id).last
        try progress.forEach(ids) { id in
            try Self.check(parent, canTake: id, in: todo(id).account, reader: reader)
            let position = ManualOrder(above: last.map { [$0] } ?? [], below: []).positions(placing: id)[id]
            try change(id) { todo in
                todo.parent = parent.uuid
                todo.list = parent.list
                todo.order = position ?? todo.order
            }
            last = try reader.outline.sibling(id)
        }
        try transaction.outline.setFolded(false, parent.id)
    }

    /// - Returns: Whether any of them was a subtask.
    func outdent(_ ids: [ItemID], progress: BulkProgress) throws -> Bool {
        var hasChanged = false
        // Each goes just after its parent, so the last goes first.
        try progress.forEach(inOrder(ids).reversed()) { id in
            guard let parentID = try reader.outline.parent(of: id) else { return }
            let grandparent = try reader.outline.parent(of: parentID).map(todo)
            if grandparent != nil || isManual, try reader.listings.row(of: listing, id: parentID) != nil {
                let parent = try reader.outline.sibling(parentID)
                try place(id, beside: parentID) { $0.above.insert(contentsOf: parent.map { [$0] } ?? [], at: 0) }
            }
            try change(id) { $0.parent = grandparent?.uuid }
            try transaction.outline.update()
            hasChanged = true
        }
        return hasChanged
    }

    private var reader: Reader { transaction.reader }

    private func todo(_ id: ItemID) throws -> Todo {
        guard let todo = try reader.bodiless.item(TodoContent.self, id, in: accounts) else {
            throw StoreError.noSuchItem(.todo, id)
        }
        return todo
    }

    private func change(_ id: ItemID, _ edit: (inout TodoContent) -> Void) throws {
        let old = try todo(id).content
        try transaction.items.change(TodoContent.self, id, readingBody: false, edit)
        try rules.didEdit(todo(id), from: old, in: transaction)
    }

    /// Those that are in the view, from the top down. One whose parent is among them goes with that, and is left out.
    private func inOrder(_ ids: [ItemID]) throws -> [ItemID] {
        let wanted = Set(ids)
        let listed = ids.count == 1 ? ids : try reader.listings.ids(of: listing).filter(wanted.contains)
        return try listed.filter { try reader.outline.parent(of: $0).map(wanted.contains) != true }
    }

    private func neighbors(of id: ItemID, limit: Int) throws -> Neighbors {
        guard let row = try reader.listings.row(of: listing, id: id) else { throw OutlineRefusal.notInView }
        guard let parent = try reader.outline.parent(of: id) else {
            return Neighbors(
                above: try reader.outline.roots(in: listing, from: .before(row.place), limit: limit),
                below: try reader.outline.roots(in: listing, from: .after(row.place), limit: limit))
        }
        let siblings = try reader.outline.subtasks(of: parent).filter {
            try reader.listings.row(of: listing, id: $0.id) != nil
        }
        return Neighbors(
            above: siblings.prefix { $0.id != id }.reversed(), below: Array(siblings.drop { $0.id != id }.dropFirst()))
    }

    /// Gives `id` a position among the neighbours of `anchor`, once `arrange` has put those on their sides of it.
    private func place(_ id: ItemID, beside anchor: ItemID, arrange: (inout Neighbors) -> Void) throws {
        var limit = Self.neighborsToRead
        while true {
            var neighbors = try neighbors(of: anchor, limit: limit)
            let lastRead = [neighbors.above, neighbors.below].filter { $0.count == limit }.compactMap(\.last)
            let isFew = neighbors.above.count + neighbors.below.count < Self.neighborsToRead
            arrange(&neighbors)
            let order = ManualOrder(above: neighbors.above, below: neighbors.below)
            let positions = isFew ? order.distinctPositions(placing: id) : order.positions(placing: id)
            // If the last that was read has had to make room, so may those beyond it.
            if lastRead.allSatisfy({ positions[$0.id] == nil }) { return try write(positions, moving: id) }
            limit *= 4
        }
    }

    private func write(_ positions: [ItemID: Int], moving moved: ItemID?) throws {
        for (id, position) in positions {
            // A neighbour that may only be read keeps its number, and so perhaps not quite its place.
            if id != moved, try reader.permissions.isReadOnly(todo(id)) { continue }
            let range = TodoContent.orders
            try change(id) { $0.order = min(max(position, range.lowerBound), range.upperBound) }
        }
    }
}
