import FoundationEssentials
import PosternFiles
import PosternMarkup
import PosternModel
import PosternStore

/// Writes posts into a folder that can be a Hugo site's `content/posts`.
///
/// A post is `name.md`, or `name/index.md` with its pictures beside it, where Hugo hides them with a draft. A file that
/// an earlier export wrote for a post is written over, so that no public copy outlives a change to private. No other
/// file is touched.
public struct MarkdownExport {
    public struct Outcome: Equatable, Sendable {
        public var posts: Int = 0
        /// How many of them Hugo will leave out.
        public var drafts: Int = 0
        /// How many hold what Hugo takes for a shortcode.
        public var withShortcodes: Int = 0
        /// The files of an earlier export whose posts were not in this one.
        public var leftBehind: [String] = []
    }

    struct Failure: Error, CustomStringConvertible {
        let path: String

        var description: String { "Cannot write \(path). Name a folder that you may write to, on a disk with room." }
    }

    private let folder: String
    private let writer: PostFileWriter
    private let reader: Reader
    private var earlier: [String: [String]]
    private var names: PostFileNames
    private var outcome: Outcome = Outcome()

    init(into path: String, options: ImportOptions, from reader: Reader) throws {
        try Self.attempt(path) {
            try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        }
        guard let existing = MarkdownFolder(path: path, options: options) else { throw Failure(path: path) }
        folder = existing.path
        writer = PostFileWriter(zone: options.zone)
        self.reader = reader
        earlier = try existing.exportedFiles()
        names = PostFileNames(taken: try FileManager.default.contentsOfDirectory(atPath: folder))
    }

    /// The post as its file has it, but for the addresses of its pictures.
    static func inMarkdown(_ post: Post) -> Post {
        guard post.format == .html else { return post }
        var content = post.content
        content.body = content.format.standaloneMarkdown(of: content.body)
        content.format = .markdown
        return post.with(content)
    }

    mutating func write(postsOf accounts: [Account]) throws -> Outcome {
        try reader.items.forEach(PostContent.self, in: accounts.map(\.id)) { post, _ in
            if post.feed == nil { try write(Self.inMarkdown(post)) }
        }
        outcome.leftBehind = earlier.values.joined().map { String($0.dropFirst(folder.count + 1)) }.sorted()
        return outcome
    }

    private mutating func write(_ post: Post) throws {
        let pictures = storedPictures(of: post.content)
        let old = earlier.removeValue(forKey: post.uuid) ?? []
        let path = path(of: post.content, replacing: old.first, hasPictures: !pictures.isEmpty)
        let home = URL(filePath: path).deletingLastPathComponent()

        var addresses: [String: String] = [:]
        for (address, picture) in pictures {
            let isTaken = addresses.values.contains(picture.name)
            let name = isTaken ? "\(picture.key)/\(picture.name)" : picture.name
            try Self.write(reader.media.files.contents(of: picture), to: home.appending(path: name))
            addresses[address] = name
        }
        let content = post.content.replacingPictures(addresses)
        try Self.write(Data(writer.text(forExporting: post.with(content)).utf8), to: URL(filePath: path))
        if let moved = old.first, moved != path {
            try Self.attempt(moved) { try FileManager.default.removeItem(atPath: moved) }
        }
        if old.count > 1 { earlier["copies of \(post.uuid)"] = Array(old.dropFirst()) }

        outcome.posts += 1
        if !PostFileWriter.isPublic(content) { outcome.drafts += 1 }
        if ["{{<", "{{%"].contains(where: { content.body.utf8.firstRange(of: $0.utf8) != nil }) {
            outcome.withShortcodes += 1
        }
    }

    private mutating func path(of post: PostContent, replacing old: String?, hasPictures: Bool) -> String {
        if let old, !hasPictures || old.hasSuffix("/index.md") { return old }
        if let old { names.free(String(old.dropFirst(folder.count + 1))) }
        return "\(folder)/\(names.claim(for: post))" + (hasPictures ? "/index.md" : ".md")
    }

    private func storedPictures(of post: PostContent) -> [(address: String, picture: StoredPicture)] {
        post.pictures.map(\.address).compactMap { address in
            guard let picture = StoredPicture(address: address), reader.media.files.contains(picture) else {
                return nil
            }
            return (address, picture)
        }
    }

    private static func write(_ data: Data, to file: URL) throws {
        try attempt(file.path) {
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            // Half a file could have lost the line that makes it a draft.
            try data.write(to: file, options: .atomic)
        }
    }

    /// Without full Foundation, the errors of files have no words that a person could use.
    private static func attempt(_ path: String, _ work: () throws -> Void) throws {
        do {
            try work()
        } catch {
            throw Failure(path: path)
        }
    }
}

extension TransferService {
    /// Writes the accounts' posts, but not the articles of feeds, as a folder of Markdown files.
    public func exportMarkdown(of accounts: [Account], into folder: String) throws -> MarkdownExport.Outcome {
        try store.read { reader in
            let options = ImportOptions(now: clock.now, zone: clock.zone)
            var export = try MarkdownExport(into: folder, options: options, from: reader)
            return try export.write(postsOf: accounts)
        }
    }
}
