import PosternModel

/// Collects the tables that statements read, or those that they change.
struct TableLog {
    enum Access {
        case reads, changes
    }

    /// These hold rows about every kind of item. Each kind's share counts as a table of its own, such as
    /// `outbox.post`, so that a query about posts does not run again when a to-do is queued.
    private static let sharedTables: Set<String> = ["outbox", "conflicts", "readOnlyItems"]

    let access: Access
    private(set) var tables: Set<String> = []

    init(of access: Access) {
        self.access = access
    }

    /// - Parameter kinds: The kinds of item that the statement is restricted to; empty if it is not restricted.
    mutating func add(_ use: TableUse, kinds: [ItemKind], didChangeRows: Bool) {
        switch access {
        case .reads: add(use.read, kinds: kinds)
        case .changes: if didChangeRows { add(use.written, kinds: kinds) }
        }
    }

    private mutating func add(_ names: Set<String>, kinds: [ItemKind]) {
        for name in names {
            if Self.sharedTables.contains(name) {
                for kind in kinds.isEmpty ? ItemKind.allCases : kinds { tables.insert(name + "." + kind.rawValue) }
            } else {
                tables.insert(name)
            }
        }
    }
}
