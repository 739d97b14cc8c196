import PosternModel
import PosternXML

/// Takes the article out of a page, for a feed that gives only a summary.
public enum FullText {
    /// The article's own HTML, with absolute addresses. Nil if the page holds no article, or too much to read whole.
    public static func article(inPage bytes: [UInt8], at address: HTTPURL, charset: String?) -> String? {
        let page = WebPage(bytes, at: address, charset: charset)
        guard page.isWhole else { return nil }
        let weights = ProseWeights(page)
        guard let container = ArticleFinder(page: page, weights: weights).container else { return nil }
        var cleaner = ArticleCleaner(base: page.base, weights: weights, container: container)
        let article = cleaner.article()
        guard article.text.nonBlank != nil || article.descendants.contains(where: { $0["src"] != nil }) else {
            return nil
        }
        return article.innerHTML.trimmed
    }
}
