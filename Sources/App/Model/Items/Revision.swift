import FoundationEssentials

/// A version of a post that its server has kept.
public struct Revision: Identifiable, Hashable, Sendable {
    /// The server's id for this version.
    public let id: String
    public let date: Date?
    /// The name of whoever saved it, unless the server keeps that to itself.
    public let author: String?
    public let title: String
    /// The text as the server stores it, not as it shows it.
    public let body: String
    public let format: TextFormat

    public init(id: String, date: Date?, author: String?, title: String, body: String, format: TextFormat) {
        self.id = id
        self.date = date
        self.author = author
        self.title = title
        self.body = body
        self.format = format
    }
}
