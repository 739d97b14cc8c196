import FoundationEssentials
import PosternModel

/// Keeps the posts that feeds bring. They are a stranger's text, so none goes to the trash or the history.
public struct ArticleWriter {
    let transaction: Transaction

    private var database: Database { transaction.database }

    /// - Parameter isRepeated: Whether another feed has brought it already.
    @discardableResult
    public func add(
        _ content: PostContent, uuid: String, as record: ArticleRecord, isRepeated: Bool, to feed: Feed,
        in account: AccountID
    ) throws -> ItemID {
        var content = content
        content.feed = feed.uuid
        return try transaction.itemTables.insert(
            content, account: account, uuid: uuid,
            beside: (
                "remoteID, version, articleText, commonKey, repeated, folder",
                "\(uuid), \(record.version), \(record.text), \(record.commonKey), \(isRepeated), \(feed.settings.folder)"
            ))
    }

    public func update(_ current: StoredItem<PostContent>, to content: PostContent, as record: ArticleRecord) throws {
        try transaction.itemTables.update(current, to: content, isDeleted: false, keepsHistory: false)
        try database.run(
            "UPDATE posts SET version = \(record.version), articleText = \(record.text) WHERE id = \(current.item.id)")
    }

    /// Removes articles for good. Where another feed has a copy of one, that takes its place in the lists.
    public func remove(_ ids: [ItemID]) throws {
        // The search index can only give up rows that it has been told of.
        try transaction.updateDerivedData()
        let isChosen: SQL = "id IN (\(json: ids))"
        try SearchIndex.remove(.post, where: isChosen, in: database)
        let keys: [Int] = try database.all(
            "SELECT commonKey FROM posts WHERE \(isChosen) AND commonKey IS NOT NULL AND NOT repeated"
        ) { try $0.next() }
        // The counters follow a row until it is marked as deleted.
        try database.run("UPDATE posts SET deleted = TRUE, body = '' WHERE \(isChosen)")
        try database.run("DELETE FROM posts WHERE \(isChosen)")
        try listOneCopy(ofEach: keys)
    }

    /// Removes articles for good, and remembers not to take them again.
    public func prune(_ ids: [ItemID], from feed: Feed) throws {
        try database.run(
            "INSERT OR IGNORE INTO prunedArticles SELECT \(feed.id), uuid FROM posts WHERE id IN (\(json: ids))")
        try remove(ids)
    }

    public func notePruned(uuid: String, from feed: Feed) throws {
        try database.run("INSERT OR IGNORE INTO prunedArticles VALUES (\(feed.id), \(uuid))")
    }

    public func forgetPruned(from feed: Feed) throws {
        try database.run("DELETE FROM prunedArticles WHERE feed = \(feed.id)")
    }

    /// Makes the articles from `first` on muted if any muting search finds them and they have no star, and else not.
    public func applyMutes(from first: ItemID = ItemID(rawValue: 0), zone: Zone) throws {
        let queries = try transaction.reader.savedSearches.all(of: .post).filter(\.mutes).map { SearchQuery($0.query) }
        let isNew: SQL = "id >= \(first) AND feed IS NOT NULL"
        guard !queries.isEmpty || first.rawValue == 0 else { return }
        try transaction.updateDerivedData()
        let search = SearchCondition(kind: .post, now: transaction.now, zone: zone, firstID: first, findsCopies: false)
        let matches = queries.filter { !$0.isEmpty }.map {
            "(\($0.clauses.map(search.any).joined(by: " AND ")))" as SQL
        }
        let isMatch: SQL = "(\((matches + ["FALSE"]).joined(by: " OR "))) IS TRUE"
        let changes: SQL = "\(isNew) AND muted <> (\(isMatch) AND NOT starred)"
        let changed: [(id: ItemID, key: Int?)] = try database.all("SELECT id, commonKey FROM posts WHERE \(changes)") {
            (try $0.next(), try $0.next())
        }
        try database.run("UPDATE posts SET muted = NOT muted WHERE id IN (\(json: changed.map(\.id)))")
        try listOneCopy(ofEach: changed.compactMap(\.key))
    }

    /// Of an article's copies, the main lists have the first that is not muted.
    private func listOneCopy(ofEach commonKeys: [Int]) throws {
        for key in Set(commonKeys) {
            let isRepeat: SQL = "(feed <> (SELECT feed FROM posts WHERE commonKey = \(key) ORDER BY muted, id LIMIT 1))"
            try database.run(
                "UPDATE posts SET repeated = NOT repeated WHERE commonKey = \(key) AND repeated <> \(isRepeat)")
        }
    }
}
