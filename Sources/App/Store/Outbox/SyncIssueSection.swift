import PosternModel

/// A run of the list of sync issues that is about one kind of item and is sorted by one column.
struct SyncIssueSection {
    enum Group: Int {
        case conflicts, stopped, unreadable, waiting
    }

    let group: Group
    let kind: ItemKind
    let accounts: [AccountID]
    /// Its position among the sections, which is the same whichever accounts are listed.
    let rank: [Int]

    static func all(in accounts: [AccountID]) -> [SyncIssueSection] {
        func sections(_ group: Group, of kinds: [ItemKind], in accounts: [AccountID], rank: Int = 0) -> [Self] {
            kinds.enumerated().map {
                Self(group: group, kind: $1, accounts: accounts, rank: [group.rawValue, rank, $0])
            }
        }
        // Unreadable items are in the order of their table's key: account, kind and the server's id.
        let kindsByName = ItemKind.allCases.sorted { $0.rawValue < $1.rawValue }
        let unreadable = accounts.sorted { $0.rawValue < $1.rawValue }.flatMap {
            sections(.unreadable, of: kindsByName, in: [$0], rank: $0.rawValue)
        }
        return sections(.conflicts, of: ItemKind.allCases, in: accounts)
            + sections(.stopped, of: ItemKind.allCases, in: accounts)
            + unreadable
            + sections(.waiting, of: ItemKind.allCases, in: accounts)
    }

    /// The column that the section is sorted by.
    var key: SQL {
        switch group {
        case .conflicts: "item"
        case .stopped, .waiting: "outbox.id"
        case .unreadable: "remoteID"
        }
    }

    /// - Returns: The rows in the order in which they are reached, so the last comes first when going backwards.
    func rows(where condition: SQL, isBackwards: Bool, limit: Int, in database: Database) throws -> [SyncIssue] {
        let direction: SQL = isBackwards ? "DESC" : "ASC"
        // Each account's rows are in order in the index. Asked for all at once, SQLite might read and sort them all.
        let issues = try accounts.flatMap { account in
            try read(
                where: "account = \(account) AND \(condition) ORDER BY \(key) \(direction) LIMIT \(limit)", in: database
            )
        }
        guard accounts.count > 1 else { return issues }
        let sorted = issues.sorted { Int(fieldValue: $0.place.key) ?? 0 < Int(fieldValue: $1.place.key) ?? 0 }
        return isBackwards ? sorted.suffix(limit).reversed() : Array(sorted.prefix(limit))
    }

    func row(_ id: SyncIssue.ID, in database: Database) throws -> SyncIssue? {
        switch id {
        case .item(let kind, let item):
            guard kind == self.kind, group != .unreadable else { return nil }
            return try read(where: "+account IN (\(each: accounts)) AND item = \(item)", in: database).first
        case .unreadable(let kind, let remoteID, let account):
            guard kind == self.kind, group == .unreadable, accounts == [account] else { return nil }
            return try read(where: "account = \(account) AND remoteID = \(remoteID)", in: database).first
        }
    }

    func count(where condition: SQL, in database: Database) throws -> Int {
        let inAccounts: SQL = "account IN (\(each: accounts)) AND \(condition)"
        switch group {
        case .conflicts:
            return try database.count("(SELECT DISTINCT item FROM \(source) AND \(inAccounts))")
        case .unreadable:
            return try database.count("\(source) AND \(inAccounts)")
        case .stopped, .waiting:
            // Counting in the index and subtracting the few conflicts is much faster than checking every row for one.
            let conflicted: SQL = "SELECT item FROM conflicts WHERE kind = \(only: kind) AND NOT dormant"
            return try database.count("\(source) AND \(inAccounts)")
                - database.count("\(source) AND +\(inAccounts) AND item IN (\(conflicted))")
        }
    }

    /// A table, and the start of a condition on it.
    private var source: SQL {
        let stoppedStates: [OutboxState] = [.refused, .held, .uncertain, .notStored]
        return switch group {
        case .conflicts: "conflicts WHERE kind = \(only: kind) AND NOT dormant"
        case .stopped: "outbox WHERE kind = \(only: kind) AND state IN (\(each: stoppedStates))"
        case .unreadable: "unreadableItems WHERE kind = \(kind)"
        case .waiting: "outbox WHERE kind = \(only: kind) AND state = 'waiting'"
        }
    }

    private func read(where condition: SQL, in database: Database) throws -> [SyncIssue] {
        switch group {
        case .conflicts:
            try database.all(
                "SELECT DISTINCT item, \(itemColumn(kind.labelColumn)) FROM \(source) AND \(condition)"
            ) { try conflictIssue(kind.contentType, id: $0.next(), label: $0.next(), in: database) }.compactMap { $0 }
        case .stopped, .waiting:
            try database.all(
                """
                SELECT id, item, account, \(itemColumn(kind.labelColumn)), \(itemColumn("deleted")), onServer, state, reason
                FROM \(source) AND \(OutboxReader.hasNoConflict) AND \(condition)
                """, queuedIssue)
        case .unreadable:
            try database.all("SELECT remoteID, account, reason FROM \(source) AND \(condition)") { row in
                let remoteID: String = try row.next()
                return SyncIssue(
                    place: place(remoteID), kind: kind, item: nil, account: try row.next(), label: remoteID,
                    change: .edit, state: .unreadable(reason: try row.next()))
            }
        }
    }

    private func itemColumn(_ column: SQL) -> SQL { "(SELECT \(column) FROM \(table: kind) WHERE id = item)" }

    private func place(_ key: some FieldConvertible) -> SyncIssue.Place {
        SyncIssue.Place(section: rank, key: key.fieldValue)
    }

    private func conflictIssue<Content: ItemContent>(
        _ type: Content.Type, id: ItemID, label: String, in database: Database
    ) throws -> SyncIssue? {
        let item = try ItemReader(database: database).stored(type, id).item
        let conflicts = try ConflictReader(database: database).conflicts(of: item)
        return conflicts.conflict(with: item.content).map { conflict in
            SyncIssue(
                place: place(id), kind: kind, item: id, account: item.account, label: label,
                change: conflict == .deletedHere ? .deletion : .edit, state: .conflict(conflict))
        }
    }

    private func queuedIssue(_ row: inout Row) throws -> SyncIssue {
        SyncIssue(
            place: place(try row.next(Int.self)), kind: kind, item: try row.next(), account: try row.next(),
            label: try row.next(), change: Self.change(isDeleted: try row.next(), isOnServer: try row.next()),
            state: Self.state(try row.next(), reason: try row.next()))
    }

    private static func change(isDeleted: Bool, isOnServer: Bool) -> SyncIssue.Change {
        if isDeleted { return .deletion }
        return isOnServer ? .edit : .creation
    }

    private static func state(_ stored: OutboxState, reason: String?) -> SyncIssue.State {
        switch stored {
        case .waiting: .waiting(reason: reason)
        case .refused: .refused(reason: reason ?? "")
        case .held: .held
        case .uncertain: .uncertain
        case .notStored: .notStored
        }
    }
}
