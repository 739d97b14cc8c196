import FoundationEssentials
import PosternMarkup
import PosternModel

/// The list of sync issues: conflicts, then items that are stopped, then unreadable ones, then those that only wait.
public struct SyncIssueReader {
    let database: Database

    /// The whole list. Its cost grows with the number of issues.
    public func all(in accounts: [AccountID]) throws -> [SyncIssue] {
        try rows(in: accounts, from: .top, limit: .max)
    }

    /// Up to `limit` issues next to `start`, in the list's order.
    public func rows(in accounts: [AccountID], from start: ListStart<SyncIssue.Place>, limit: Int) throws -> [SyncIssue]
    {
        var issues: [SyncIssue] = []
        for (section, condition) in sections(in: accounts, from: start) where issues.count < limit {
            issues += try section.rows(
                where: condition, isBackwards: start.isBackwards, limit: limit - issues.count, in: database)
        }
        return start.isBackwards ? issues.reversed() : issues
    }

    /// The issue as it is now, unless it has ended.
    public func row(_ id: SyncIssue.ID, in accounts: [AccountID]) throws -> SyncIssue? {
        for section in SyncIssueSection.all(in: accounts) {
            if let issue = try section.row(id, in: database) { return issue }
        }
        return nil
    }

    /// Nil unless the item is in conflict.
    public func conflict(_ id: SyncIssue.ID, in accounts: [AccountID]) throws -> ConflictDetail? {
        guard let issue = try row(id, in: accounts), let item = issue.item, case .conflict(let conflict) = issue.state
        else { return nil }
        func detail<Content: ItemContent>(_ type: Content.Type) throws -> ConflictDetail {
            let current = try ItemReader(database: database).stored(type, item)
            let state = try SyncedItemReader(database: database).state(of: current)
            return ConflictDetail(issue, conflict: conflict, state: state, render: TextFormat.renderHTML)
        }
        return try detail(issue.kind.contentType)
    }

    /// How many issues come before `place`. This walks an index up to there, and reads no waiting item.
    public func index(of place: SyncIssue.Place, in accounts: [AccountID]) throws -> Int {
        try sections(in: accounts, from: .before(place)).reduce(0) {
            try $0 + $1.section.count(where: $1.condition, in: database)
        }
    }

    /// The cost does not grow with the number of items that are synced or only wait.
    public func counts(in accounts: [AccountID]) throws -> SyncCounts {
        let inAccounts: SQL = "account IN (\(each: accounts))"
        let conflicted: SQL = "SELECT DISTINCT kind, item FROM conflicts WHERE \(inAccounts) AND NOT dormant"
        func count(in states: [OutboxState]) throws -> Int {
            try database.count(
                "outbox WHERE \(inAccounts) AND state IN (\(each: states)) AND (kind, item) NOT IN (\(conflicted))")
        }

        var counts = SyncCounts()
        counts.conflicts = try database.count("(\(conflicted))")
        counts.undecided = try count(in: [.refused, .held, .uncertain])
        counts.notStored = try count(in: [.notStored])
        counts.unreadable = try database.count("unreadableItems WHERE \(inAccounts)")
        counts.retryAt = try database.value("SELECT min(retryAt) FROM syncStates WHERE \(inAccounts)")
        let queued = try OutboxReader(database: database).count(in: accounts)
        let queuedWithConflict = try database.count("(\(conflicted)) CROSS JOIN outbox USING (kind, item)")
        counts.waiting = queued - queuedWithConflict - counts.undecided - counts.notStored
        return counts
    }

    /// The sections that lie beyond `start`, nearest first, each with the condition that its rows beyond `start` meet.
    private func sections(
        in accounts: [AccountID], from start: ListStart<SyncIssue.Place>
    ) -> [(section: SyncIssueSection, condition: SQL)] {
        var sections = SyncIssueSection.all(in: accounts)
        if start.isBackwards { sections.reverse() }
        guard let place = start.place else { return sections.map { ($0, "TRUE") } }
        let beyond: SQL = start.isBackwards ? "<" : ">"
        return sections.compactMap { section in
            if section.rank == place.section { return (section, "\(section.key) \(beyond) \(place.key)") }
            let isAbove = section.rank.lexicographicallyPrecedes(place.section)
            return isAbove == start.isBackwards ? (section, "TRUE") : nil
        }
    }
}
