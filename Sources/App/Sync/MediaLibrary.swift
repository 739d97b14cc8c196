import FoundationEssentials
import PosternModel

/// The pictures on a server that takes them. It says so in `Capabilities.takesPictures`.
public protocol MediaLibrary: Sendable {
    /// Every picture that the user may see. It may be called without `Backend.begin`.
    func pictures() async throws -> [MediaItem]

    /// What an earlier upload of the picture made, from any computer and whether or not its reply came.
    func find(_ picture: StoredPicture) async throws -> MediaItem?

    /// Uploads the picture, marked with its key.
    func upload(_ upload: Upload) async throws -> MediaItem

    /// Makes each of these that was uploaded for a post, and belongs to none yet, as private as this post is.
    ///
    /// - Parameter post: The server's id.
    func attach(_ items: [MediaItem], toPost post: String) async throws
}

/// A picture on its way to a server.
public struct Upload: Sendable {
    public let picture: StoredPicture
    /// Mapped from its file, and not held in memory.
    public let contents: Data
    public let description: String
    /// Told, from any thread, how many bytes have left.
    public let progress: @Sendable (Int) -> Void

    public init(
        _ picture: StoredPicture, contents: Data, description: String, progress: @escaping @Sendable (Int) -> Void
    ) {
        self.picture = picture
        self.contents = contents
        self.description = description
        self.progress = progress
    }
}
