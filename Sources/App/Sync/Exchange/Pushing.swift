import PosternModel

/// An item that the server does not have yet.
public struct NewItem<Content: ItemContent>: Hashable, Sendable {
    /// The same at every attempt, so it serves as the key that makes creating happen once. An imported item's may
    /// be any text.
    public var uuid: String
    public var content: Content
    /// The text that the item was imported from, or last had on a server. `content` may have changed since.
    public var original: String?
    /// The item as the server last had it, if it has lost it.
    public var lostCopy: Content?
    /// Those of its pictures that are known to be in the server's library.
    public var media: [MediaItem] = []

    public init(uuid: String, content: Content, original: String? = nil, lostCopy: Content? = nil) {
        self.uuid = uuid
        self.content = content
        self.original = original
        self.lostCopy = lostCopy
    }
}

/// A change to an item that the server has.
public struct Edit<Content: ItemContent>: Hashable, Sendable {
    /// The server's copy that the change was made against, with its id, version and original text.
    public var base: RemoteItem<Content>
    /// The whole item as it should become.
    public var content: Content
    /// The only fields to send. `body` is among them whenever `format` is.
    public var fields: Set<FieldName>
    /// Whether this is the second request of a creation, which removes its marker. `fields` may then be empty.
    public var finishesCreation: Bool
    /// Those of its pictures that are known to be in the server's library.
    public var media: [MediaItem] = []

    public init(base: RemoteItem<Content>, content: Content, fields: Set<FieldName>, finishesCreation: Bool = false) {
        self.base = base
        self.content = content
        self.fields = fields
        self.finishesCreation = finishesCreation
    }
}

/// Whether a creation whose reply was lost took place.
public enum Lookup<Content: ItemContent>: Hashable, Sendable {
    case found(RemoteItem<Content>)
    /// It surely did not, so it is sent again.
    case absent
    /// The protocol offers no way to tell, so the person is asked.
    case unknowable
    /// The server shows nothing at all just now, so it is asked again later. `reason` says so to the person.
    case hidden(reason: String)
}
