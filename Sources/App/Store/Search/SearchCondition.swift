import FoundationEssentials
import PosternModel

/// Turns the terms of a query into conditions on the table of posts or of to-dos.
struct SearchCondition {
    let kind: ItemKind
    let now: Date
    let zone: Zone
    /// The least id that can match, so that words are looked up among the newest items alone.
    var firstID: ItemID = ItemID(rawValue: 0)
    /// Whether a feed's articles include those that are listed under another feed, which brought them first.
    var findsCopies: Bool = true

    /// Holds for the items that match any of the terms.
    func any(of terms: [SearchTerm]) -> SQL {
        let conditions = terms.map { term -> SQL in
            term.isExcluded ? "(\(matching(term))) IS NOT TRUE" : "(\(matching(term)))"
        }
        return "(\(conditions.joined(by: " OR ")))"
    }

    private func matching(_ term: SearchTerm) -> SQL {
        guard let filter = term.filter else { return words(term) }
        guard filter.applies(to: kind) else { return "FALSE" }
        let value = term.value
        switch filter {
        case .is: return state(value)
        case .tag where term.asksForNoName: return "tags = ''"
        case .tag: return hasLine(value, in: kind == .post ? "tags || char(10) || \(Self.categoryLines)" : "tags")
        case .category: return term.asksForNoName ? "categories = ''" : hasLine(value, in: Self.categoryLines)
        case .author: return term.asksForNoName ? "coalesce(author, '') = ''" : "instr(folded(author), \(value))"
        case .list: return term.asksForNoName ? "coalesce(list, '') = ''" : "instr(folded(list), \(value)) = 1"
        case .account: return account(value)
        case .feed: return term.asksForNoName ? "feed IS NULL" : inFeeds(feeds(titled: value))
        case .folder where term.asksForNoName: return "feed IS NOT NULL AND folder IS NULL"
        case .folder: return inFeeds("instr(folded(feeds.folder), \(value)) = 1")
        case .due, .start, .completed, .date, .priority:
            return SearchRange(term, today: zone.wallTime(at: now).day).map { range($0, of: filter) } ?? "FALSE"
        }
    }

    private func words(_ term: SearchTerm) -> SQL {
        let index = SearchIndex.table(of: kind)
        if let phrase = term.phrase {
            return "id IN (SELECT rowid FROM \(index) WHERE \(index) MATCH \(phrase) AND rowid >= \(firstID))"
        }
        // Emoji and punctuation are not in the index.
        return "instr(title, \(term.text)) OR instr(\(column: kind.bodyField), \(term.text))"
    }

    /// A category is found by its whole path, by its own name, and by that of any category above it.
    private static var categoryLines: SQL {
        "categories || char(10) || replace(categories, \(CategoryPath.separator), char(10))"
    }

    private func hasLine(_ name: String, in lines: SQL) -> SQL {
        let line: String = "\n\(name)\n"
        return "instr(char(10) || folded(\(lines)) || char(10), \(line))"
    }

    /// A whole name means that account alone, though `sam` is also a part of `sam@example.org`.
    private func account(_ name: String) -> SQL {
        """
        +account IN (SELECT id FROM accounts WHERE iif(EXISTS (SELECT TRUE FROM accounts WHERE folded(name) = \(name)), \
        folded(name) = \(name), instr(folded(name), \(name))))
        """
    }

    /// As with accounts, a whole title means that feed alone.
    private func feeds(titled name: String) -> SQL {
        let title: SQL = "folded(coalesce(name, feeds.title, url))"
        return
            "iif(EXISTS (SELECT TRUE FROM feeds WHERE \(title) = \(name)), \(title) = \(name), instr(\(title), \(name)))"
    }

    private func inFeeds(_ condition: SQL) -> SQL {
        let isIn: SQL = "feed IN (SELECT uuid FROM feeds WHERE \(condition))"
        guard findsCopies else { return isIn }
        return """
            \(isIn) OR commonKey IN (SELECT commonKey FROM posts \
            WHERE account IN (SELECT account FROM feeds) AND \(isIn) AND NOT deleted AND repeated)
            """
    }

    private func state(_ name: String) -> SQL {
        switch (name, kind) {
        case ("unread", .post): "unread"
        case ("read", .post): "NOT unread"
        case ("starred", .post): "starred"
        case ("page", .post): "isPage"
        case (_, .post): "status = \(name)"
        case ("done", .todo): "completed"
        case ("open", .todo): "NOT completed"
        case ("repeating", .todo): "recurrence IS NOT NULL"
        default: "FALSE"
        }
    }

    private func range(_ range: SearchRange, of filter: SearchFilter) -> SQL {
        switch range {
        case .unset: "NOT (\(isSet(filter)))"
        case .any: isSet(filter)
        case .overdue: "NOT completed AND \(DueRange.overdue(at: now, zone: zone).condition)"
        case .between(let first, let end): between(first, end, of: filter)
        }
    }

    private func isSet(_ filter: SearchFilter) -> SQL {
        switch filter {
        case .due: "due IS NOT NULL"
        case .start: "start IS NOT NULL"
        case .date: "date IS NOT NULL"
        case .priority: "priority IS NOT NULL"
        // A file or a server may say that a to-do is done without saying when.
        default: "completed"
        }
    }

    private func between(_ first: Int?, _ end: Int?, of filter: SearchFilter) -> SQL {
        func within(_ column: SQL, as value: (Int) -> Int) -> SQL {
            let lower: Int = first.map(value) ?? .min
            let upper: Int = end.map(value) ?? .max
            return "\(column) >= \(lower) AND \(column) < \(upper)"
        }
        func days(_ seconds: SQL, in zone: Zone) -> SQL {
            within(seconds) { When.day(Day(number: $0)).date(in: zone).wholeSeconds }
        }
        switch filter {
        case .due:
            return DueRange(from: first.map { Day(number: $0) }, before: end.map { Day(number: $0) }, zone: zone)
                .condition
        case .start:
            // Only a moment is in UTC. A day, or a time on the local clock, is compared as it is written.
            let seconds: SQL = "unixepoch(substr(start, 1, 19))"
            return "iif(instr(start, 'Z'), \(days(seconds, in: zone)), \(days(seconds, in: .utc)))"
        case .date: return days("date", in: zone)
        case .priority: return within("priority") { $0 }
        default: return "completed AND \(days("completedAt", in: zone))"
        }
    }
}
