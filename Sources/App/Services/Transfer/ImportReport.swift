import PosternModel

/// What an import did with each kind of item.
public struct ImportReport: Hashable, Sendable {
    public var added: [ItemKind: Int] = [:]
    public var updated: [ItemKind: Int] = [:]
    /// Already here, as they are or in a newer version.
    public var skipped: [ItemKind: Int] = [:]
    /// How many of the skipped ones say something else in the file.
    public var differing: Int = 0
    /// How many items went straight to the trash. They are in none of the other counts.
    public var trashed: Int = 0
    /// How many feeds are newly followed, and how many were followed already.
    public var feeds: Int = 0
    public var knownFeeds: Int = 0
    /// How many versions were added to histories.
    public var versions: Int = 0
    /// How many of a site's posts got back the Markdown or plain text that they were written in.
    public var restoredSources: Int = 0
    /// How many of a site's posts have another text in the file, which went to their history.
    public var superseded: Int = 0
    /// The posts that had not been sent to their site, by the name of the local account that has them as drafts.
    public var unsentTitles: [String: [String]] = [:]
}
