import FoundationEssentials
import PosternModel
import PosternText

/// Gives articles ids that last from fetch to fetch. They are stored, so a change here makes old articles new.
///
/// An id is the article's key: its guid, or else its link, or else its first enclosure. Where that is missing or
/// shared, a hash of the link and title is added. Where those are shared too, the hash also takes in the date and text.
enum ArticleIdentity {
    private static let placeholders: Set<String> = ["n/a", "na", "none", "null", "nil", "undefined", "unknown", "-"]

    /// - Parameter siteLinks: Addresses of the whole site, which tell no article from another.
    static func assign(to articles: inout [FeedArticle], siteLinks: [String?]) {
        let sitePages = Set(siteLinks.compactMap { $0.map(withoutFinalSlash) })
        for index in articles.indices {
            let article = articles[index]
            let guid = article.guid.flatMap { placeholders.contains($0.lowercased()) ? nil : $0 }
            let link = article.link.flatMap { sitePages.contains(withoutFinalSlash($0)) ? nil : $0 }
            articles[index].guid = guid
            articles[index].key = guid ?? link ?? article.enclosures.first?.url ?? ""
        }
        for group in groups(in: articles) {
            let owner = ownerOfKey(among: group, in: articles)
            let titles = Dictionary(grouping: group) { articles[$0].idByTitle }
            for (id, namesakes) in titles {
                for index in namesakes { articles[index].id = namesakes.count == 1 ? id : articles[index].idByText }
            }
            if let owner { articles[owner].id = articles[owner].key }
            for index in group where group.count > 1 { articles[index].guid = nil }
        }
        numberRepeats(in: &articles)
    }

    static func keep(_ articles: inout [FeedArticle], storedTitle: (String) throws -> String?) rethrows {
        for group in groups(in: articles) {
            let first = articles[group[0]]
            // Nearly every article has a guid of its own, and needs one look.
            if first.guid != nil, try storedTitle(first.id) == first.title { continue }
            let oldestFirst = group.reversed().sorted {
                articles[$0].date ?? .distantPast < articles[$1].date ?? .distantPast
            }
            try keep(oldestFirst, in: &articles, storedTitle: storedTitle)
        }
        numberRepeats(in: &articles)
    }

    private static func keep(
        _ group: [Int], in articles: inout [FeedArticle], storedTitle: (String) throws -> String?
    ) rethrows {
        var taken: Set<String> = []
        var titlesSeen: Set<String> = []
        var newcomers: [Int] = []
        for index in group {
            let article = articles[index]
            // Only the oldest with a title can have been stored by that title.
            let isOldest = titlesSeen.insert(article.idByTitle).inserted
            let ids = [article.idByText] + (isOldest ? [article.idByTitle, article.key] : [])
            if let id = try ids.first(where: {
                try !taken.contains($0) && isStored(article, as: $0, storedTitle: storedTitle)
            }) {
                articles[index].id = id
                taken.insert(id)
            } else {
                newcomers.append(index)
            }
        }
        // One that is alone with its key has only changed. Any other must not replace what its id stood for.
        for index in newcomers where group.count > 1 {
            let article = articles[index]
            for (id, finer) in [(article.key, article.idByTitle), (article.idByTitle, article.idByText)]
            where articles[index].id == id {
                if try taken.contains(id) || storedTitle(id) != nil { articles[index].id = finer }
            }
            taken.insert(articles[index].id)
        }
    }

    /// A hash in the id vouches for the title, which a bare key does not.
    private static func isStored(
        _ article: FeedArticle, as id: String, storedTitle: (String) throws -> String?
    ) rethrows -> Bool {
        guard let title = try storedTitle(id) else { return false }
        return id != article.key || title == article.title
    }

    /// The indices of the articles that have each key, in the feed's order.
    private static func groups(in articles: [FeedArticle]) -> [[Int]] {
        Array(Dictionary(grouping: articles.indices) { articles[$0].key }.values)
    }

    /// Of two articles with one key, the older may have been alone in the last fetch, so it keeps the key as its id.
    /// A key that more articles share belongs to none: its oldest would change as the feed moves on.
    /// Nor does it belong to one of two that are alike in everything, which are numbered.
    private static func ownerOfKey(among group: [Int], in articles: [FeedArticle]) -> Int? {
        guard let first = group.first, let last = group.last, group.count <= 2, !articles[first].key.isEmpty else {
            return nil
        }
        guard first == last || articles[first].idByText != articles[last].idByText else { return nil }
        return articles[first].date ?? .distantPast < articles[last].date ?? .distantPast ? first : last
    }

    /// Tells apart articles that are alike in everything.
    private static func numberRepeats(in articles: inout [FeedArticle]) {
        var counts: [String: Int] = [:]
        for index in articles.indices.reversed() {
            while let count = counts[articles[index].id] {
                counts[articles[index].id] = count + 1
                articles[index].id += " \(count + 1)"
            }
            counts[articles[index].id] = 1
        }
    }

    private static func withoutFinalSlash(_ link: String) -> Substring { link.dropLast(link.hasSuffix("/") ? 1 : 0) }
}

extension FeedArticle {
    fileprivate var idByTitle: String { key + "#" + "\(link ?? "")\n\(title)".stableHash }

    fileprivate var idByText: String { idByTitle + "-" + "\(date?.iso ?? "")\n\(body)".stableHash }
}
