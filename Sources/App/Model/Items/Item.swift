import FoundationEssentials

/// An item's number on this computer, unique within its kind and never used again.
public struct ItemID: RawRepresentable, Hashable, Codable, FieldConvertible, Sendable, CustomStringConvertible {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public var description: String { String(rawValue) }
}

/// A post, comment or to-do as it is stored.
@dynamicMemberLookup
public struct Item<Content: ItemContent>: Identifiable, Hashable, Sendable {
    public let id: ItemID
    /// The identity that lasts through export and import.
    public let uuid: String
    public let account: AccountID
    /// The server's id, once it has given one. It is no key: some servers hand out the same id twice.
    public let remoteID: String?
    public let modified: Date
    /// Whether an edit has yet to reach the server.
    public let isPending: Bool
    public private(set) var content: Content

    public init(
        id: ItemID, uuid: String, account: AccountID, remoteID: String?, modified: Date, isPending: Bool,
        content: Content
    ) {
        self.id = id
        self.uuid = uuid
        self.account = account
        self.remoteID = remoteID
        self.modified = modified
        self.isPending = isPending
        self.content = content
    }

    public subscript<Value>(dynamicMember path: KeyPath<Content, Value>) -> Value { content[keyPath: path] }

    /// The same item saying something else.
    public func with(_ content: Content) -> Item {
        var result = self
        result.content = content
        return result
    }
}
