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
            let titles = Dictionary(grouping: group.filter { $0 != owner }) { articles[$0].idByTitle }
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
            var taken: Set<String> = []
            var unmatched: [Int] = []
            // The oldest come last in a feed, and have the first claim.
            for index in group.reversed() {
                let article = articles[index]
                if group.count == 1, try storedTitle(article.id) == article.title { continue }
                let ids = [article.idByText, article.idByTitle, article.key].filter { !taken.contains($0) }
                if let id = try ids.first(where: { try isStored(article, as: $0, storedTitle: storedTitle) }) {
                    articles[index].id = id
                    taken.insert(id)
                } else {
                    unmatched.append(index)
                }
            }
            // A newcomer must not replace the article that the key stood for until now.
            for index in unmatched where group.count > 1 {
                let article = articles[index]
                guard try storedTitle(article.id) != nil else { continue }
                articles[index].id = taken.contains(article.idByTitle) ? article.idByText : article.idByTitle
                taken.insert(articles[index].id)
            }
        }
        numberRepeats(in: &articles)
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
    private static func ownerOfKey(among group: [Int], in articles: [FeedArticle]) -> Int? {
        guard let first = group.first, let last = group.last, group.count <= 2, !articles[first].key.isEmpty else {
            return nil
        }
        guard let firstDate = articles[first].date, let lastDate = articles[last].date else { return last }
        return firstDate < lastDate ? first : last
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
