import FoundationEssentials
import PosternMarkup
import PosternModel
import PosternPlatform
import PosternStore

/// Copies in the files that an edit of a post names as pictures. Only an import also opens a file that a post names.
struct PictureIntake {
    static let byteLimit: Int = 256 << 20

    let account: Account
    /// Where a relative path starts.
    let folder: String
    let transaction: Transaction

    /// Reads only paths that this edit adds, or that the person typed earlier when the file was missing. Any other
    /// may have come from a server, which must not be able to have a file of this computer uploaded.
    ///
    /// - Parameter id: The post, if it is stored already.
    func copyPictures(of post: PostContent, editedFrom old: PostContent, id: ItemID? = nil) throws -> PostWithPictures {
        var problems: [PictureProblem] = []
        var addresses: [String: String] = [:]
        let linked = post.pictureLinks.filter { $0.target == .fileOrPage && $0.leadsToFile }
        let files = post.pictures.filter(\.isFile) + linked.map { PostPicture(address: $0.address) }
        let earlier = files.isEmpty ? [] : old.possiblePictureAddresses
        let onServer = try files.isEmpty ? [] : serverCopy(of: id)?.possiblePictureAddresses ?? []
        for picture in files where !onServer.contains(picture.address) {
            let address = picture.address
            let earlierFolder = try transaction.reader.media.folder(ofAwaited: address, in: account.id)
            guard case .file(let path) = picture.location, earlierFolder != nil || !earlier.contains(address) else {
                continue
            }
            do {
                let stored = try copy(path, named: address, from: [folder] + (earlierFolder.map { [$0] } ?? []))
                addresses[address] = stored.address
                try transaction.media.setAwaited(address, folder: nil, in: account.id)
            } catch let problem as PictureProblem {
                problems.append(problem)
                try transaction.media.setAwaited(address, folder: earlierFolder ?? folder, in: account.id)
            }
        }
        return PostWithPictures(content: post.replacingPictures(addresses), problems: problems)
    }

    private func serverCopy(of id: ItemID?) throws -> PostContent? {
        let reader = transaction.reader
        return try id.flatMap { try reader.outbox.entry(of: reader.items.stored(PostContent.self, $0)).base }
    }

    private func copy(_ path: String, named address: String, from folders: [String]) throws -> StoredPicture {
        if let site = account.site, account.syncs(.post), !account.capabilities.takesPictures {
            throw PictureProblem(address: address, reason: .notTaken(site: site))
        }
        let candidates = folders.flatMap { folder in [path, path.percentDecoded].map { Self.resolve($0, in: folder) } }
        guard let found = candidates.first(where: { !$0.contains("\0") && access($0, F_OK) == 0 }) else {
            throw PictureProblem(address: address, reason: .missing(path: Self.resolve(path, in: folder)))
        }
        let contents = try Self.contents(of: found, named: address)
        guard let picture = StoredPicture(contents: contents, fileName: URL(filePath: found).lastPathComponent) else {
            throw PictureProblem(address: address, reason: .notAPicture)
        }
        try transaction.media.add(picture, contents: contents, to: account.id)
        return picture
    }

    private static func resolve(_ path: String, in folder: String) -> String {
        if path.hasPrefix("/") { return path }
        if path.hasPrefix("~/") { return URL.homeDirectory.appending(path: path.dropFirst(2)).path }
        return "\(folder)/\(path.trimmingPrefix("./"))"
    }

    /// A pipe or a device is never opened, since reading it might not end.
    static func contents(of path: String, named address: String) throws -> Data {
        var status = stat()
        guard stat(path, &status) == 0, access(path, R_OK) == 0 else {
            throw PictureProblem(address: address, reason: .unreadable(String(cString: strerror(errno))))
        }
        guard status.st_mode & S_IFMT == S_IFREG else { throw PictureProblem(address: address, reason: .notAPicture) }
        guard status.st_size <= byteLimit else { throw PictureProblem(address: address, reason: .tooLarge) }
        do {
            return try Data(contentsOf: URL(filePath: path))
        } catch {
            throw PictureProblem(address: address, reason: .unreadable("reading it failed"))
        }
    }
}

/// A post whose pictures have been copied in, as far as they could be.
public struct PostWithPictures: Sendable {
    /// With Postern's own address for each picture that was copied.
    public let content: PostContent
    public let problems: [PictureProblem]

    /// The problems as one message; nil if there are none.
    public var note: String? {
        guard let first = problems.first else { return nil }
        let others = problems.dropFirst().map(\.address).joined(separator: ", ")
        return first.description + (others.isEmpty ? "" : " Also not copied: \(others).")
    }
}
