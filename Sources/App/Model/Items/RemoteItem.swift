/// An item as its server has it. References in the content are the server's ids.
public struct RemoteItem<Content: ItemContent>: Hashable, Sendable {
    public var id: String
    public var content: Content
    /// Changes whenever the item does, where the server offers such a thing: an ETag or a change stamp.
    public var version: String?
    /// The item's text on the wire, for a back end whose edits must patch it.
    public var original: String?

    public init(id: String, content: Content, version: String? = nil, original: String? = nil) {
        self.id = id
        self.content = content
        self.version = version
        self.original = original
    }
}
