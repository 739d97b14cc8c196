import FoundationEssentials
import PosternModel
import PosternStore

/// Stores what feeds bring. An article that has left its feed stays, and one that changes keeps its marks.
public struct IncomingArticles {
    private let account: AccountID
    private let transaction: Transaction
    private var firstNew: ItemID?
    private var count: Int = 0

    private var reader: Reader { transaction.reader }

    public init(in account: AccountID, transaction: Transaction) {
        self.account = account
        self.transaction = transaction
    }

    /// - Parameter asked: The feed as it was when it was asked for.
    public mutating func receive(_ reply: FeedReply, for asked: Feed) throws {
        guard let feed = try current(asked) else { return }
        // A feed that has moved to where another already is keeps its old address.
        let newAddress = try reply.movedTo.flatMap { try reader.feeds.feed(at: $0) == nil ? $0 : nil }
        try transaction.feeds.change(feed.id) { [now = transaction.now] feed in
            feed.settings.url = newAddress ?? feed.url
            feed.ownTitle = reply.contents?.title ?? feed.ownTitle
            feed.link = reply.contents?.link ?? feed.link
            feed.state.note(reply, at: now)
        }
        let articles = try reply.contents?.articles { [reader, account] id in
            let uuid = Article.uuid(id: id, in: feed)
            return try reader.articles.title(uuid: uuid, in: account)
                ?? (reader.articles.isPruned(uuid: uuid, from: feed) ? "" : nil)
        }
        for article in articles ?? [] { try receive(article, in: feed) }
    }

    func receive(_ failure: FeedFailure, for asked: Feed) throws {
        try transaction.note(failure, from: asked.url.origin.name)
        guard let feed = try current(asked) else { return }
        try transaction.feeds.change(feed.id) { $0.state.note(failure.problem, at: transaction.now) }
    }

    /// Takes an article from a backup, which must not be here yet.
    @discardableResult
    public mutating func restore(_ content: PostContent, uuid: String, to feed: Feed) throws -> ItemID {
        let record = ArticleRecord(
            version: nil, text: .whole,
            commonKey: content.link.flatMap { Article.commonKey(link: $0, title: content.title) })
        return try add(content, uuid: uuid, as: record, to: feed)
    }

    /// Mutes those of the new articles that a saved search says to.
    ///
    /// - Returns: How many articles are new or changed.
    @discardableResult
    public func finish(zone: Zone) throws -> Int {
        if let firstNew { try transaction.articles.applyMutes(from: firstNew, zone: zone) }
        return count
    }

    /// Nil if the person has unfollowed it or changed its address meanwhile.
    private func current(_ asked: Feed) throws -> Feed? {
        try reader.feeds.feed(id: asked.id).flatMap { $0.isFollowed && $0.url == asked.url ? $0 : nil }
    }

    private mutating func receive(_ article: Article, in feed: Feed) throws {
        let uuid = Article.uuid(id: article.id, in: feed)
        let record = ArticleRecord(
            version: article.version, text: article.isSummary ? .summary : .whole, commonKey: article.commonKey)
        if let known = try reader.articles.record(uuid: uuid, in: account) {
            if known.record.version != record.version {
                try update(known.id, from: known.record, to: article, as: record)
            }
        } else if try !reader.articles.isPruned(uuid: uuid, from: feed), try !hasNewGUID(article, in: feed) {
            var content = article.content
            // Posts of one date are listed as they came, so these keep the feed's order.
            content.date = content.date ?? transaction.now
            try add(content, uuid: uuid, as: record, to: feed)
        }
    }

    /// A site that changes its software gives all its old articles other guids.
    private func hasNewGUID(_ article: Article, in feed: Feed) throws -> Bool {
        guard let key = article.commonKey, let date = article.content.date else { return false }
        return try reader.articles.hasArticle(commonKey: key, date: date, in: feed)
    }

    @discardableResult
    private mutating func add(_ content: PostContent, uuid: String, as record: ArticleRecord, to feed: Feed) throws
        -> ItemID
    {
        let copy = try record.commonKey.flatMap { try reader.articles.copy(commonKey: $0, outside: feed) }
        var content = content
        content.isUnread = copy?.isUnread ?? content.isUnread
        content.isStarred = copy?.isStarred ?? content.isStarred
        let id = try transaction.articles.add(
            content, uuid: uuid, as: record, isRepeated: copy?.isMuted == false, to: feed, in: account)
        firstNew = firstNew ?? id
        count += 1
        return id
    }

    private mutating func update(_ id: ItemID, from old: ArticleRecord, to article: Article, as new: ArticleRecord)
        throws
    {
        let current = try reader.items.stored(PostContent.self, id)
        let here = current.item.content
        var record = new
        var fields = Capabilities.articleFields
        if article.content.date == nil { fields.remove(.date) }
        // A backup does not say whether a text was fetched from its page, but such a text is longer than the feed's.
        let mayBeFetched = old.text == .fetched || old.version == nil
        if mayBeFetched, here.body.utf8.count > article.content.body.utf8.count {
            fields.subtract([.body, .format])
            record.text = .fetched
        }
        let content = here.taking(fields, from: article.content)
        try transaction.articles.update(current, to: content, as: record)
        if content != here { count += 1 }
    }
}

extension Transaction {
    /// Remembers a host's wish for a pause, for every process.
    public func note(_ failure: FeedFailure, from host: String) throws {
        if let pause = failure.hostPause { try feeds.pause(host: host, until: now + pause / .seconds(1)) }
    }

    /// Gives an article the text of its page, unless that says less than the feed did.
    ///
    /// - Parameter html: Nil if the page has no article.
    /// - Returns: Whether the text was taken.
    public func receive(fullText html: String?, of id: ItemID, in account: AccountID) throws -> Bool {
        guard let post = try reader.items.item(PostContent.self, id, in: [account]),
            var record = try reader.articles.record(uuid: post.uuid, in: account)?.record
        else { return false }
        var content = post.content
        if let html, Self.lengthOutsideTags(html) > Self.lengthOutsideTags(post.body) {
            content.body = html
            content.format = .html
        }
        let isTaken = content != post.content
        record.text = isTaken || record.text == .fetched ? .fetched : .unavailable
        try articles.update(reader.items.stored(PostContent.self, id), to: content, as: record)
        return isTaken
    }

    private static func lengthOutsideTags(_ html: String) -> Int {
        var isInTag = false
        return html.utf8.count { byte in
            defer { if byte == UInt8(ascii: ">") { isInTag = false } }
            if byte == UInt8(ascii: "<") { isInTag = true }
            return !isInTag && byte > UInt8(ascii: " ")
        }
    }
}
