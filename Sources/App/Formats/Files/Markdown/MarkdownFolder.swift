import FoundationEssentials
import PosternModel
import PosternText

/// Reads every post of a folder of Markdown files. Of a whole Hugo or Jekyll site, it reads the posts and pages.
public struct MarkdownFolder: Sendable {
    private struct Found {
        let path: String
        /// Whether a section above it makes drafts of its posts.
        var isInDraftSection: Bool = false
    }

    /// With every link followed.
    public let path: String
    private let site: MarkdownSite
    private let options: ImportOptions

    /// Nil unless the path is a folder.
    public init?(path: String, options: ImportOptions) {
        self.path = MarkdownSite.resolved(path)
        guard MarkdownSite.type(of: self.path) == .typeDirectory else { return nil }
        site = MarkdownSite(around: path)
        self.options = options
    }

    /// - Returns: What the person should know.
    /// - Throws: `FileError`, and whatever `each` throws.
    func read(_ each: (MarkdownEntry) throws -> Void) throws -> [String] {
        var notes: [String] = []
        var keptKeys: Set<String> = []
        var uuids: Set<String> = []
        var passedOver: [String] = []
        var withTags: [String] = []
        for found in try files() {
            let name = String(found.path.dropFirst(path.count + 1))
            guard ImportFormat.isMarkdown(found.path) else {
                passedOver.append(name)
                continue
            }
            let file = try TextFile(path: found.path, encoding: options.encoding)
            let reading = try MarkdownImport(file: file, options: options).post()
            let source = reading.source
            // What lies at the root of a Jekyll site with no front matter, such as a README, is no page.
            guard source.hasFrontMatter || !isJekyllPage(found.path) else { continue }
            guard source.hasFrontMatter || !source.content.body.trimmed.isEmpty else { continue }
            var item = reading.item
            if source.origin == nil { item.content = placed(item.content, as: found, giving: source.fields) }
            // A file that began as a copy of another is a post of its own.
            if let uuid = item.uuid, !uuids.insert(uuid).inserted {
                item.uuid = Self.uuid(ofCopy: found.path, of: uuid)
            }
            try each(MarkdownEntry(item, path: found.path, site: site))
            if reading.hasTemplateTags { withTags.append(name) }
            keptKeys.formUnion(source.unusedKeys)
            if let notice = file.notice { notes.append(notice) }
        }
        guard !uuids.isEmpty else {
            throw FileError.unreadable(path: path, reason: "it is a folder with no post in Markdown")
        }
        if !passedOver.isEmpty {
            notes.append("Not Markdown, so not imported: \(passedOver.joined(separator: ", ").excerpt(limit: 200)).")
        }
        return notes + MarkdownImport.notes(onTagsIn: withTags) + MarkdownImport.notes(onKept: keptKeys.sorted())
    }

    /// The files that an earlier export wrote here, by the UUID of their post. One that cannot be read is someone else's.
    public func exportedFiles() throws -> [String: [String]] {
        var paths: [String: [String]] = [:]
        for found in try files(in: path) where MarkdownSite.type(of: found.path) == .typeRegular {
            guard let file = try? PostFile(reading: TextFile(path: found.path), options: options) else { continue }
            if let origin = file.origin { paths[origin.uuid, default: []].append(found.path) }
        }
        return paths
    }

    /// Adds what the file's place in the site says.
    private func placed(_ content: PostContent, as found: Found, giving fields: Set<FieldName>) -> PostContent {
        var post = content
        if found.isInDraftSection, !fields.contains(.status) { post.status = .draft }
        let name = MarkdownPath(found.path).name
        // Both programs make the address from the file's name, and links to the post depend on it.
        if site.content != nil || !site.postFolders.isEmpty { post.slug = post.slug ?? name }
        let isHugoPage = [".md", "/index.md"].contains { ending in
            site.content.map { "\($0)/\(name)\(ending)" } == found.path
        }
        if !fields.contains(.type), isHugoPage || isJekyllPage(found.path) { post.type = .page }
        return post
    }

    private func isJekyllPage(_ file: String) -> Bool {
        !site.postFolders.isEmpty && !file.dropFirst(site.root.count + 1).contains("/")
    }

    private func files() throws -> [Found] {
        guard path == site.root else { return try files(in: path) }
        if let content = site.content { return try files(in: content) }
        guard !site.postFolders.isEmpty else { return try files(in: path) }
        let pages = try names(in: path).filter { ImportFormat.isMarkdown($0) && !$0.hasPrefix("index.") }
        return try site.postFolders.flatMap { try files(in: $0) } + pages.map { Found(path: "\(path)/\($0)") }
    }

    /// Each file of text at any depth. A link to a folder is not followed, so none can loop.
    private func files(in folder: String, isInDraftSection: Bool = false) throws -> [Found] {
        let names = try names(in: folder)
        let isDraft = try isInDraftSection || (names.contains("_index.md") && makesDrafts("\(folder)/_index.md"))
        return try names.filter { !$0.hasPrefix("_index.") }.flatMap { name -> [Found] in
            let path = "\(folder)/\(name)"
            guard MarkdownSite.type(of: path) != .typeDirectory else {
                return try files(in: path, isInDraftSection: isDraft)
            }
            let isText =
                ImportFormat.isMarkdown(name)
                || [".html", ".org", ".adoc", ".rst", ".textile"].contains(where: name.hasSuffix)
            let isFile = MarkdownSite.type(of: MarkdownSite.resolved(path)) == .typeRegular
            return isText && isFile ? [Found(path: path, isInDraftSection: isDraft)] : []
        }
    }

    private func names(in folder: String) throws -> [String] {
        do {
            return try FileManager.default.contentsOfDirectory(atPath: folder).filter { !$0.hasPrefix(".") }.sorted()
        } catch {
            throw FileError.unreadable(path: folder, reason: "the folder cannot be listed")
        }
    }

    /// Whether a section's own page has `draft: true` under `cascade`.
    private func makesDrafts(_ section: String) throws -> Bool {
        do {
            let document = try MarkdownDocument(reading: TextFile(path: section, encoding: options.encoding).source())
            let members = FrontMatter.members(of: document.frontMatter?.entries ?? [])
            return members.first { $0.key == "cascade" }?.value.text(at: "draft") == "true"
        } catch let error as LineError {
            throw FileError(error, in: section)
        }
    }

    private static func uuid(ofCopy path: String, of uuid: String) -> String {
        var fingerprint = Fingerprint()
        fingerprint.add(.text(uuid))
        fingerprint.add(.text(MarkdownPath(path).name))
        return fingerprint.uuid
    }
}
