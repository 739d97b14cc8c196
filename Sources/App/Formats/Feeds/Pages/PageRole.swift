import PosternXML

/// What an element's name and attributes say about its part in a page.
enum PageRole {
    /// Marked as the text of an article.
    case articleText
    /// Navigation, comments, buttons and the like.
    case furniture
    case unknown

    private static let articleClasses: Set<Substring> = [
        "entry-content", "wp-block-post-content", "post-content", "post-body", "e-content", "article-content",
        "article-body", "article__body", "article__content", "post__content", "gh-content", "story-body",
        "elementor-widget-theme-post-content",
    ]
    private static let furnitureNames: Set<String> = [
        "nav", "aside", "footer", "header", "form", "button", "select", "textarea", "template", "dialog", "title",
    ]
    private static let furnitureRoles: Set<Substring> = [
        "navigation", "complementary", "banner", "contentinfo", "search", "dialog", "menu",
    ]
    /// Whole classes, or their parts between hyphens and underscores.
    private static let furnitureWords: Set<Substring> = [
        "comment", "comments", "commentlist", "respond", "disqus", "sidebar", "widgets", "widget-area", "nav", "navbar",
        "navigation", "menu", "breadcrumb", "breadcrumbs", "pagination", "paginav", "pager", "footer", "masthead",
        "share", "sharing", "sharedaddy", "addtoany", "social", "likes", "related", "relatedposts", "yarpp",
        "newsletter", "subscribe", "subscriptions", "cookie", "cookies", "consent", "popup", "modal", "ad", "ads",
        "advert", "advertisement", "adsbygoogle", "promo", "toc", "meta", "byline", "author-bio", "author-box",
        "post-tags", "tags-links", "wp-block-post-terms", "screen-reader-text", "sr-only", "visually-hidden",
        "skip-link", "headerlink", "heading-link",
    ]
    /// WordPress makes classes of a post's tags, and themes name a layout for what stands beside the text.
    private static let describingWords: Set<Substring> = ["tag", "category", "has", "no", "with", "without", "is"]

    init(of element: MarkupElement) {
        let classes = element.words(of: "class")
        if element["itemprop"] == "articleBody" || classes.contains(where: Self.articleClasses.contains) {
            self = .articleText
        } else if classes.contains(where: { $0.hasPrefix("footnote") }) {
            self = .unknown
        } else if Self.furnitureNames.contains(element.name) || element.isHidden || Self.hasFurnitureName(element) {
            self = .furniture
        } else {
            self = classes.contains(where: Self.isFurniture) ? .furniture : .unknown
        }
    }

    /// Ids are made from headings too, so only a whole id counts, and never a heading's.
    private static func hasFurnitureName(_ element: MarkupElement) -> Bool {
        if element.words(of: "role").contains(where: furnitureRoles.contains) { return true }
        guard let id = element.words(of: "id").first, !element.isHeading else { return false }
        return furnitureWords.contains(id) || ["secondary", "disqus_thread", "tableofcontents"].contains(id)
    }

    private static func isFurniture(_ name: Substring) -> Bool {
        let parts = name.split { $0 == "-" || $0 == "_" }
        guard let first = parts.first, !describingWords.contains(first) else { return false }
        return furnitureWords.contains(name) || parts.contains(where: furnitureWords.contains)
    }
}

extension MarkupElement {
    var isHeading: Bool { ["h1", "h2", "h3", "h4", "h5", "h6"].contains(name) }

    fileprivate var isHidden: Bool {
        guard name != "img" else { return false }
        return self["hidden"] != nil || self["aria-hidden"] == "true"
            || words(of: "style").joined().holds("display:none")
    }
}
