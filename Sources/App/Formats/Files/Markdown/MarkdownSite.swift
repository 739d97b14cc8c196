import FoundationEssentials
import PosternModel

/// The Hugo or Jekyll site in which a file or folder lies, or else just the folder.
struct MarkdownSite: Sendable {
    private static let hugoSettings: [String] = ["hugo", "config"].flatMap { name in
        ["", ".toml", ".yaml", ".yml", ".json"].map { name + $0 }
    }

    /// With every link followed.
    let root: String
    /// Hugo's `content`, if this is a site of Hugo.
    let content: String?
    /// Jekyll's folders of posts that are at the root.
    let postFolders: [String]

    init(around folder: String) {
        let real = Self.resolved(folder)
        let parts = real.split(separator: "/")
        let ancestors = parts.indices.reversed().filter { ["content", "_posts", "_drafts"].contains(parts[$0]) }
            .map { "/" + parts[..<$0].joined(separator: "/") }
        let root = ([real] + ancestors).first { Self.isHugo($0) || !Self.postFolders(in: $0).isEmpty } ?? real
        self.root = root
        content = Self.isHugo(root) ? root + "/content" : nil
        postFolders = Self.postFolders(in: root)
    }

    /// The file that a post in `folder` means by a picture's address, if that is a file of this site.
    ///
    /// The files may be someone else's, so no address or link can lead out of the site.
    func picture(at address: String, from folder: String) -> String? {
        let bases =
            address.hasPrefix("/")
            ? [root + "/static", root + "/assets", content ?? root] : [folder, root + "/static", root]
        let names = [address, address.percentDecoded]
        return bases.flatMap { base in names.map { Self.resolved("\(base)/\($0)") } }.first { path in
            path.hasPrefix(root == "/" ? root : root + "/") && Self.type(of: path) == .typeRegular
        }
    }

    /// A link is not followed.
    static func type(of path: String) -> FileAttributeType? {
        try? FileManager.default.attributesOfItem(atPath: path)[.type] as? FileAttributeType
    }

    static func resolved(_ path: String) -> String {
        let real = URL(filePath: path).absoluteURL.resolvingSymlinksInPath().path(percentEncoded: false)
        return real.count > 1 && real.hasSuffix("/") ? String(real.dropLast()) : real
    }

    private static func isHugo(_ folder: String) -> Bool {
        type(of: folder + "/content") == .typeDirectory && hugoSettings.contains { type(of: "\(folder)/\($0)") != nil }
    }

    private static func postFolders(in folder: String) -> [String] {
        ["_posts", "_drafts"].map { "\(folder)/\($0)" }.filter { type(of: $0) == .typeDirectory }
    }
}
