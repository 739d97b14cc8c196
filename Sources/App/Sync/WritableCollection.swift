import PosternModel

/// A collection that also takes the person's edits. References in content are the server's ids, in both directions.
///
/// Every write returns the item as the server now has it, which becomes the base of later merges and replaces what
/// was sent: the server may have tidied it. What a write throws decides what happens next:
///
/// - `changedMeanwhile`: the engine fetches the item, merges, and writes again.
/// - `refused` or `unsendable`: the item is flagged with the reason until the person acts. The others go on.
/// - `busy` or `badReply`: the item is tried again later. The others go on, unless the status is 429 or 502 to 504.
/// - Anything else ends the sync, and the edit waits for the next.
public protocol WritableCollection<Content>: ReadableCollection {
    var writeSafety: WriteSafety { get }

    /// The item as it is now; nil only when it is surely deleted or in the trash.
    func fetch(_ id: String) async throws -> RemoteItem<Content>?

    /// Makes the item, marked with its UUID if the protocol allows, and first its list if the server lacks that.
    /// If it takes two requests, this makes only the first: see `RemoteItem.unfinishedFields`.
    ///
    /// - Throws: `changedMeanwhile` when the server says that it has the item already; `findCreated` comes next.
    func create(_ item: NewItem<Content>) async throws -> RemoteItem<Content>

    /// Looks for what an earlier `create` of this item may have made, though no reply came.
    func findCreated(_ item: NewItem<Content>) async throws -> Lookup<Content>

    /// The item with each field put as in `sent` where the server has only spelled that its own way, as when it
    /// keeps Markdown as HTML. A write whose reply was lost is thus not taken for someone else's.
    func respelling(_ remote: RemoteItem<Content>, as sent: Content) -> RemoteItem<Content>

    /// Changes the edit's fields and no others. The result has a new id if the item moved to another list.
    ///
    /// - Throws: `changedMeanwhile` when the server's version is not the base's, or the item is gone.
    func update(_ edit: Edit<Content>) async throws -> RemoteItem<Content>

    /// Deletes the item, or moves it to the trash. One that is already gone counts as deleted.
    ///
    /// - Throws: `changedMeanwhile` when the server's version is not that of `item`.
    func delete(_ item: RemoteItem<Content>) async throws

    /// Takes an item out of the trash and gives it this content. Called only where `Support.hasTrash`.
    ///
    /// - Parameter lost: The item as the server last had it. Its id may since have been given to another.
    /// - Returns: Nil when the trash no longer holds it; the engine then creates it anew.
    func restore(_ lost: RemoteItem<Content>, as content: Content) async throws -> RemoteItem<Content>?

    /// Gives the comments of a post that has just been restored their statuses again, if the server has not.
    ///
    /// - Parameter statuses: As they were before the post went, by the server's ids.
    func restoreComments(_ statuses: [String: CommentStatus]) async throws
}

extension WritableCollection {
    public var writable: (any WritableCollection<Content>)? { self }

    public func respelling(_ remote: RemoteItem<Content>, as sent: Content) -> RemoteItem<Content> { remote }

    public func restore(_ lost: RemoteItem<Content>, as content: Content) async throws -> RemoteItem<Content>? { nil }

    public func restoreComments(_ statuses: [String: CommentStatus]) async throws {}
}

/// How far a server guards writes, which tells the engine what it must check for itself.
public enum WriteSafety: Hashable, Sendable {
    /// The server turns down a write against an old version.
    case conditional
    /// The last write wins, so the engine fetches and merges just before each update or deletion.
    case unconditional
    /// As `unconditional`, and the server may only pretend to store, so the engine also reads each write back.
    case unconfirmed
}
