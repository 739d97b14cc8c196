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
}
