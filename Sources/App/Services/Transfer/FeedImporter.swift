import PosternModel
import PosternStore
import PosternSync

/// Brings a file's feeds and articles into the account of the feeds, whichever account the rest goes to,
/// and with them the saved searches that may mute them. It contacts nobody.
struct FeedImporter {
    /// The count of a report that an article belongs in.
    typealias ReportCounter = WritableKeyPath<ImportReport, [ItemKind: Int]>

    /// The UUID here of each article that the file knows by another.
    private(set) var localUUIDs: [String: String] = [:]
    private let transaction: Transaction
    /// By their UUIDs in the file.
    private var feeds: [String: Feed] = [:]
    private var changesMuting: Bool = false

    init(transaction: Transaction) {
        self.transaction = transaction
    }

    /// A feed that is followed already stays as it is.
    ///
    /// - Returns: Whether it is newly followed.
    mutating func add(_ portable: PortableFeed) throws -> Bool {
        _ = try transaction.feedAccount()
        let known = try transaction.knownFeed(at: portable.settings.url, uuid: portable.uuid)
        var feed = try known ?? transaction.addFeed(portable.settings, uuid: portable.uuid)
        if known?.isFollowed != true {
            let changed = try transaction.feeds.change(feed.id) { feed in
                feed.settings = portable.settings.tidied
                feed.ownTitle = feed.ownTitle ?? portable.ownTitle
                feed.link = feed.link ?? portable.link
                feed.isFollowed = portable.isFollowed
            }
            feed = changed ?? feed
        }
        if let uuid = portable.uuid { feeds[uuid] = feed }
        for uuid in portable.pruned { try transaction.articles.notePruned(uuid: uuid, from: feed) }
        return known?.isFollowed != true && portable.isFollowed
    }

    /// An article that is here already takes only the file's marks.
    ///
    /// - Returns: Nil if it is not an article of a feed that is known.
    mutating func add(_ post: PortableItem<PostContent>) throws -> ReportCounter? {
        guard let uuid = post.uuid, let name = post.content.feed,
            let feed = try feeds[name] ?? transaction.reader.feeds.feed(uuid: name)
        else { return nil }
        let account = try transaction.feedAccount().id
        guard let id = try localID(of: post, uuid: uuid, in: feed, account: account) else {
            var incoming = IncomingArticles(in: account, transaction: transaction)
            try incoming.restore(post.content, uuid: uuid, to: feed)
            changesMuting = true
            return \.added
        }
        let isMarked = try transaction.items.apply(marks: post.marks, to: PostContent.self, id)
        return isMarked ? \.updated : \.skipped
    }

    /// A search of the same name stays as it is.
    mutating func add(_ search: SavedSearch) throws {
        guard try !transaction.reader.savedSearches.all(of: search.kind).contains(where: { $0.name == search.name })
        else { return }
        try transaction.savedSearches.save(search)
        if search.mutes { changesMuting = true }
    }

    func finish(zone: Zone) throws {
        if changesMuting { try transaction.articles.applyMutes(zone: zone) }
    }

    /// A feed that moved has one UUID where it was followed before the move, and another where it was followed after.
    /// So have its articles, which are then told by their link and title.
    private mutating func localID(of post: PortableItem<PostContent>, uuid: String, in feed: Feed, account: AccountID)
        throws -> ItemID?
    {
        if let known = try transaction.reader.articles.record(uuid: uuid, in: account) { return known.id }
        guard post.content.feed != feed.uuid,
            let same = try transaction.reader.articles.article(like: post.content, in: feed)
        else { return nil }
        localUUIDs[uuid] = same.uuid
        return same.id
    }
}
