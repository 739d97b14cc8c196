/// A picture in a site's media library.
public struct MediaItem: Identifiable, Hashable, Sendable {
    /// The server's id.
    public let id: String
    /// The address of its file.
    public let address: String
    public let title: String
    /// What is said of it to those who cannot see it.
    public let description: String

    public init(id: String, address: String, title: String = "", description: String = "") {
        self.id = id
        self.address = address
        self.title = title
        self.description = description
    }
}
