import FoundationEssentials
import PosternModel
import PosternText

/// What a reader found in one item. The rules that make an article of it are the same for every format.
struct ArticleParts {
    var guid: String?
    var title: String?
    var link: String?
    var authors: [String] = []
    var date: Date?
    /// What the feed calls the whole text.
    var content: ArticleText?
    /// What the feed calls a summary or a description, which is often the whole text too.
    var summary: ArticleText?
    var tags: [String] = []
    var enclosures: [Enclosure] = []
    /// Pictures that illustrate the article, and may be in its text already.
    var pictures: [Enclosure] = []

    /// The articles of one feed. They are judged together, since a short description among whole texts is whole too.
    static func articles(from items: [ArticleParts], feedAuthors: [String]) -> [FeedArticle] {
        let feedAuthor = feedAuthors.isEmpty ? nil : feedAuthors.distinct.joined(separator: ", ").excerpt(limit: 200)
        let extents = items.map { $0.content == nil ? $0.summary?.extent : nil }
        let describesInFull = extents.count { $0 == .long } * 5 > extents.count { $0 != nil }
        return zip(items, extents).map { item, extent in
            var article = item.article
            article.author = article.author ?? feedAuthor
            article.isSummary = item.isSummary(extent, amongWholeTexts: describesInFull)
            return article
        }
    }

    private var article: FeedArticle {
        let text = content ?? summary
        var article = FeedArticle()
        article.guid = guid
        article.link = link
        article.author = authors.isEmpty ? nil : authors.distinct.joined(separator: ", ")
        article.date = date
        article.body = text?.body(link: link) ?? ""
        article.format = text?.format ?? .html
        article.tags = tags.distinct
        article.enclosures = allEnclosures(beside: article.body)
        article.title = title ?? text?.opening ?? link ?? article.enclosures.first?.url ?? "Untitled"
        return article
    }

    private func isSummary(_ extent: ArticleText.Extent?, amongWholeTexts: Bool) -> Bool {
        // The notes of an episode are all that there is.
        guard content == nil, link != nil, !enclosures.contains(where: \.isSoundOrVideo) else { return false }
        return switch extent {
        case nil, .brokenOff: true
        case .short: title != nil && !amongWholeTexts
        case .long: false
        }
    }

    private func allEnclosures(beside body: String) -> [Enclosure] {
        let newPictures = pictures.prefix(20).filter { picture in
            // Sizes of one picture differ in the query.
            !body.holds(String(picture.url.prefix { $0 != "?" }))
        }
        var seen: Set<String> = []
        let all = (enclosures + newPictures).filter { seen.insert($0.url).inserted }
        return all.filter { !$0.hasImageType } + all.filter(\.hasImageType)
    }
}

extension Enclosure {
    /// Nil unless the address is http or https.
    init?(address: String?, type: String?, base: BaseAddress) {
        guard let url = base.absolute(address) else { return nil }
        self.init(url: url, type: type?.asLine?.lowercased())
    }

    var hasImageType: Bool { type?.hasPrefix("image/") == true }

    fileprivate var isSoundOrVideo: Bool { type?.hasPrefix("audio/") == true || type?.hasPrefix("video/") == true }
}
