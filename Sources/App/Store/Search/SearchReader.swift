import FoundationEssentials
import PosternModel

public struct SearchReader {
    let database: Database

    /// The items of a listing that match: the best first if the query has words, and else in the listing's order.
    public func ids<Element>(matching query: SearchQuery, in listing: Listing<Element>, now: Date, zone: Zone) throws
        -> [ItemID]
    {
        let kind = Element.Content.kind
        let index = SearchIndex.table(of: kind)
        var conditions: [SQL] = ["TRUE"]
        var phrases: [String] = []
        for term in query.terms {
            if term.filter == nil, !term.isExcluded, let phrase = term.phrase {
                phrases.append(phrase)
            } else {
                let condition = term.condition(on: kind, now: now, zone: zone)
                conditions.append(term.isExcluded ? "(\(condition)) IS NOT TRUE" : "(\(condition))")
            }
        }
        let condition = conditions.joined(by: " AND ")
        guard !phrases.isEmpty else { return try ListingReader(database: database).ids(of: listing, where: condition) }
        // A match in the title counts for ten in the text.
        return try database.all(
            """
            SELECT id FROM (SELECT rowid AS found, bm25(\(index), 10, 1) AS score FROM \(index) WHERE \(index) MATCH \(phrases.joined(separator: " ")))
            CROSS JOIN \(table: kind) ON id = found
            WHERE \(listing.membership) AND \(condition) ORDER BY score, id
            """
        ) { try $0.next() }
    }
}

extension SearchQuery.Term {
    /// The term in the index's own syntax. It holds only letters and digits, so it cannot be read as an operator.
    fileprivate var phrase: String? {
        var words = Words(text).list
        guard let last = words.last?.unicodeScalars.last else { return nil }
        // The lone character that ends a run in the query may be the middle of one in the text.
        let isUnspaced = Folding.isUnspaced(last)
        if isUnspaced, words.count > 1, words[words.count - 2].unicodeScalars.last == last { words.removeLast() }
        return "\"\(words.joined(separator: " "))\"" + (isWhole && !isUnspaced ? "" : "*")
    }

    fileprivate func condition(on kind: ItemKind, now: Date, zone: Zone) -> SQL {
        let value = Folding.folded(text)
        switch (filter, kind) {
        case (nil, _):
            let index = SearchIndex.table(of: kind)
            if let phrase { return "id IN (SELECT rowid FROM \(index) WHERE \(index) MATCH \(phrase))" }
            // Emoji and punctuation are not in the index.
            return "instr(title, \(text)) OR instr(\(column: kind.bodyField), \(text))"
        case (.is, _): return Self.state(value, of: kind)
        case (.author, .post): return "instr(folded(author), \(value))"
        case (.tag, .post): return Self.hasTag(value, in: "tags || char(10) || categories")
        case (.tag, .todo): return Self.hasTag(value, in: "tags")
        case (.list, .todo): return "instr(folded(list), \(value)) = 1"
        case (.due, .todo): return DueRange(named: value, now: now, zone: zone)?.condition ?? "FALSE"
        default: return "FALSE"
        }
    }

    /// - Parameter tags: Text with one tag to a line.
    private static func hasTag(_ tag: String, in tags: SQL) -> SQL {
        let line: String = "\n\(tag.drop { $0 == "#" })\n"
        return "instr(char(10) || folded(\(tags)) || char(10), \(line))"
    }

    private static func state(_ name: String, of kind: ItemKind) -> SQL {
        switch (name, kind) {
        case ("unread", .post): "unread"
        case ("read", .post): "NOT unread"
        case ("starred", .post): "starred"
        case (_, .post): "status = \(name)"
        case ("done", .todo): "completed"
        case ("open", .todo): "NOT completed"
        case ("repeating", .todo): "recurrence IS NOT NULL"
        default: "FALSE"
        }
    }
}
