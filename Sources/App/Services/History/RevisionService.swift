import PosternModel
import PosternSync

/// The versions of a post that its site has kept. They are fetched when asked for, and are not stored.
public struct RevisionService: Sendable {
    public struct NoRevisions: Error, CustomStringConvertible {
        let account: String

        public var description: String {
            "\(account) has no revisions of this post. They are kept by WordPress, for a post that has been synced."
        }
    }

    let backends: AccountBackends

    /// The newest first.
    public func revisions(ofPost remoteID: String?, in account: Account) async throws -> [Revision] {
        guard account.hasServer, let remoteID,
            let source = try await backends.backend(for: account) as? any RevisionSource
        else { throw NoRevisions(account: account.name) }
        return try await source.revisions(ofPost: remoteID)
    }
}

extension Revision {
    public var text: ItemText { ItemText(title: title, body: body, format: format) }
}
