/// An item as its server has it. A comment's references are the server's ids; a to-do's `parent` is a UUID.
public struct RemoteItem<Content: ItemContent>: Hashable, Sendable {
    /// Where the item is on the server, always spelled one way. It may change when a to-do moves between lists.
    public var id: String
    public var content: Content
    /// Changes whenever the item does, where the server offers such a thing: an ETag or a change stamp.
    public var version: String?
    /// The item's text on the wire, for a back end whose edits must patch it.
    public var original: String?
    /// A lasting identity that the server keeps: an iCalendar UID, or the key that marks a post as it is created.
    /// A new item takes it as its UUID, and one that has moved or whose reply was lost is recognised by it.
    public var uuid: String?
    /// Whether this user cannot change it, so that the store refuses edits to the fields that are sent.
    public var isReadOnly: Bool
    /// The fields that a write has left to send: those of a creation's second request, or those that the server has
    /// dropped. Once a new item's id is safely stored, `update` is called with `finishesCreation`.
    public var unfinishedFields: Set<FieldName>
    /// A sentence about something in it that can be kept but will not work. The sync that brings it says so.
    public var warning: String?

    public init(
        id: String, content: Content, version: String? = nil, original: String? = nil, uuid: String? = nil,
        isReadOnly: Bool = false, unfinishedFields: Set<FieldName> = []
    ) {
        self.id = id
        self.content = content
        self.version = version
        self.original = original
        self.uuid = uuid
        self.isReadOnly = isReadOnly
        self.unfinishedFields = unfinishedFields
    }
}

/// An item that is on the server but cannot be read. The person is told, and any copy here stays as it is.
public struct UnreadableItem: Hashable, Sendable {
    public var id: String
    /// Comes back among the known versions, so that the item is not fetched again until it changes.
    public var version: String?
    /// What is wrong, as a sentence.
    public var reason: String

    public init(id: String, version: String? = nil, reason: String) {
        self.id = id
        self.version = version
        self.reason = reason
    }
}

/// A list of to-dos on a server. A to-do is in the list that its `list` field names.
public struct RemoteList: Hashable, Sendable {
    /// Unique within the account.
    public var name: String
    /// The store refuses to add to such a list, and to change or delete what is in it.
    public var isReadOnly: Bool

    public init(name: String, isReadOnly: Bool = false) {
        self.name = name
        self.isReadOnly = isReadOnly
    }
}
