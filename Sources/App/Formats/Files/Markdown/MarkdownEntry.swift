import FoundationEssentials
import PosternModel

/// The post of a Markdown file, and where it was found.
public struct MarkdownEntry: Sendable {
    public let item: PortableItem<PostContent>
    private let folder: String
    /// Nil for a text that came through a pipe.
    private let site: MarkdownSite?

    /// - Parameter site: Nil to look for the one around the file.
    init(_ item: PortableItem<PostContent>, path: String, site: MarkdownSite? = nil) {
        self.item = item
        folder = URL(filePath: path).absoluteURL.deletingLastPathComponent().path
        self.site = site ?? (MarkdownPath.isPipe(path) ? nil : MarkdownSite(around: folder))
    }

    /// The path of the file that the post means by a picture's address.
    public func picture(at address: String) -> String? { site?.picture(at: address, from: folder) }
}
