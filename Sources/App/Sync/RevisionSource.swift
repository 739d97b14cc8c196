import PosternModel

/// A back end whose server keeps the earlier versions of posts. It says so in `Capabilities.hasRevisions`.
public protocol RevisionSource: Backend {
    /// Every version that the server has kept, newest first. It may be called without `begin`.
    func revisions(ofPost remoteID: String) async throws -> [Revision]
}
