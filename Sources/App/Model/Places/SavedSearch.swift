/// A search of posts or of to-dos that has been given a name.
public struct SavedSearch: Hashable, Sendable {
    public let kind: ItemKind
    /// No other search of its kind has it.
    public let name: String
    /// As it was typed, so that `due:today` goes on meaning today.
    public let query: String
    /// Whether the articles that it finds are kept out of every other list and count.
    public var mutes: Bool

    public init(kind: ItemKind, name: String, query: String, mutes: Bool = false) {
        self.kind = kind
        self.name = name
        self.query = query
        self.mutes = mutes
    }
}
