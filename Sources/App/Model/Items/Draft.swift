/// What is being typed into an editor. It is saved as it goes, and is no part of any item until the person saves.
public struct Draft: Hashable, Sendable {
    public let id: String
    public let kind: ItemKind
    public let account: AccountID
    /// Nil for a new item.
    public let item: ItemID?
    /// The version that the editor opened, against which the edit will be merged.
    public let base: ItemRecord
    /// The editor's fields as typed, by key.
    public var values: [String: String]

    public init(
        id: String, kind: ItemKind, account: AccountID, item: ItemID?, base: ItemRecord, values: [String: String]
    ) {
        self.id = id
        self.kind = kind
        self.account = account
        self.item = item
        self.base = base
        self.values = values
    }

    /// Starts a draft of the content that an editor opens.
    public init<Content: ItemContent>(of content: Content, item: ItemID? = nil, in account: AccountID) {
        self.init(id: .newUUID(), kind: Content.kind, account: account, item: item, base: content.record, values: [:])
    }

    /// The version that the editor opened.
    public func opened<Content: ItemContent>(as type: Content.Type) -> Content { Content().applying(base) }
}
