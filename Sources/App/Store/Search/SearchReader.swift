import FoundationEssentials
import PosternModel

public struct SearchReader {
    /// Ranking reads every match, and says little about so many. More keep the list's order, titles first.
    static let rankingLimit: Int = 5000

    let database: Database

    /// The items of a listing that match: the best first if the query has words, and else in the listing's order.
    public func ids<Element>(matching query: SearchQuery, in listing: Listing<Element>, now: Date, zone: Zone) throws
        -> [ItemID]
    {
        let kind = Element.Content.kind
        var conditions: [SQL] = ["TRUE"]
        var phrases: [String] = []
        for clause in query.clauses {
            let alternatives = clause.compactMap { $0.filter == nil && !$0.isExcluded ? $0.phrase : nil }
            if alternatives.count == clause.count {
                phrases.append("(\(alternatives.joined(separator: " OR ")))")
            } else {
                conditions.append(SearchCondition(kind: kind, now: now, zone: zone).any(of: clause))
            }
        }
        let condition = conditions.joined(by: " AND ")
        guard !phrases.isEmpty else { return try ListingReader(database: database).ids(of: listing, where: condition) }
        let words = phrases.joined(separator: " AND ")
        let matches = try ids(of: kind, with: words)
        guard matches.count > Self.rankingLimit else {
            return try ranked(matches, by: words, in: listing, where: condition)
        }
        let found = try ListingReader(database: database).ids(of: listing, where: condition).filter(
            IDSet(matches).contains)
        guard found.count > Self.rankingLimit else { return try ranked(found, by: words, in: listing, where: "TRUE") }
        let inTitle = IDSet(try ids(of: kind, with: "title : (\(words))"))
        return found.filter(inTitle.contains) + found.filter { !inTitle.contains($0) }
    }

    /// The names that a filter can be given, from all the items of the listing's accounts. It may walk them all.
    public func names<Element>(for filter: SearchFilter, in listing: Listing<Element>) throws -> SearchNames {
        let kind = Element.Content.kind
        func lines(of column: SQL) throws -> [String] {
            let values: [[String]] = try database.all(
                """
                SELECT DISTINCT \(column) FROM \(table: kind)
                WHERE +account IN (\(each: listing.accounts)) AND NOT deleted AND \(column) <> ''
                """
            ) { try $0.next() }
            return Array(values.joined())
        }
        let names: [String]
        switch (filter, kind) {
        case (.tag, .post): names = try lines(of: "tags || char(10) || categories")
        case (.tag, .todo): names = try lines(of: "tags")
        case (.category, .post): names = try lines(of: "categories")
        case (.author, .post): names = try lines(of: "author")
        case (.list, .todo): names = try SummaryReader(database: database).listNames(in: listing.accounts)
        case (.feed, .post): names = try FeedReader(database: database).all(in: listing.accounts).map(\.title)
        case (.folder, .post):
            names = try FeedReader(database: database).all(in: listing.accounts).compactMap(\.settings.folder)
        case (.account, _):
            names = try database.all("SELECT name FROM accounts WHERE id IN (\(each: listing.accounts))") {
                try $0.next()
            }
        default: names = []
        }
        return SearchNames(names, for: filter)
    }

    private func ids(of kind: ItemKind, with words: String) throws -> [ItemID] {
        let index = SearchIndex.table(of: kind)
        return try database.ids("SELECT rowid FROM \(index) WHERE \(index) MATCH \(words)")
    }

    /// A match in the title counts for ten in the text.
    private func ranked<Element>(
        _ ids: [ItemID], by words: String, in listing: Listing<Element>, where condition: SQL
    ) throws -> [ItemID] {
        let kind = Element.Content.kind
        let index = SearchIndex.table(of: kind)
        return try database.all(
            """
            SELECT id FROM (
                SELECT rowid AS found, bm25(\(index), 10, 1) AS score FROM \(index)
                WHERE \(index) MATCH \(words) AND +rowid IN (\(json: ids)))
            CROSS JOIN \(table: kind) ON id = found
            WHERE \(listing.membership) AND \(condition) ORDER BY score, id
            """
        ) { try $0.next() }
    }
}

extension SearchTerm {
    /// The term in the index's own syntax. It holds only letters and digits, so it cannot be read as an operator.
    var phrase: String? {
        var words = Words(text).list
        guard let last = words.last?.unicodeScalars.last else { return nil }
        // The lone character that ends a run in the query may be the middle of one in the text.
        let isUnspaced = Folding.isUnspaced(last)
        if isUnspaced, words.count > 1, words[words.count - 2].unicodeScalars.last == last { words.removeLast() }
        return "\"\(words.joined(separator: " "))\"" + (isWhole && !isUnspaced ? "" : "*")
    }
}
