import PosternModel

/// What an import did with each kind of item.
public struct ImportReport: Hashable, Sendable {
    public var added: [ItemKind: Int] = [:]
    public var updated: [ItemKind: Int] = [:]
    /// Already here, as they are or in a newer version.
    public var skipped: [ItemKind: Int] = [:]
    /// How many of the skipped ones say something else in the file.
    public var differing: Int = 0
}
