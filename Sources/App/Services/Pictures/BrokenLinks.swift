import PosternMarkup
import PosternModel
import PosternPlatform

/// Links to files on this computer, which a site's visitors cannot follow.
public struct BrokenLinks: Hashable, Sendable {
    public let addresses: [String]

    /// - Parameter known: Addresses that the person need not be told of.
    init(in posts: [PostContent], except known: @autoclosure () -> [String] = []) {
        let files = posts.flatMap(\.links).filter(\.leadsToFile).map(\.address)
        var seen = Set(files.isEmpty ? [] : known())
        addresses = files.filter { seen.insert($0).inserted }
    }

    /// Nil if there are none.
    public var warning: String? {
        guard !addresses.isEmpty else { return nil }
        let subject = addresses.count == 1 ? "The link to" : "The links to"
        return "\(subject) \(addresses.joined(separator: ", ")) will be broken on the site, since Postern uploads only "
            + "pictures. Link to a web address instead."
    }
}

extension PostLink {
    /// A path from the root is one of the site's unless this computer has such a file.
    var leadsToFile: Bool {
        guard target == .fileOrPage else { return target == .file }
        return [path, path.percentDecoded].contains { candidate in
            var status = stat()
            return stat(candidate, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
        }
    }
}
