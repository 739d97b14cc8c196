import FoundationEssentials
import PosternModel
import PosternText

/// Reads one Markdown file as one post, by the customs of Hugo and Jekyll.
struct MarkdownImport {
    let file: TextFile
    let options: ImportOptions

    /// - Returns: What the person should know.
    func read(_ each: (MarkdownEntry) throws -> Void) throws -> [String] {
        let (item, source) = try post()
        try each(MarkdownEntry(item, path: file.path))
        guard source.hasFrontMatter else {
            return ["\(file.path) was read as a post in Markdown. For a list of to-dos, add --format todotxt."]
        }
        return Self.notes(onKept: source.unusedKeys)
    }

    static func notes(onKept keys: [String]) -> [String] {
        guard !keys.isEmpty else { return [] }
        return ["Kept for a later export, but not used: \(keys.joined(separator: ", ").excerpt(limit: 200))."]
    }

    /// - Throws: `FileError`.
    func post() throws -> (item: PortableItem<PostContent>, source: PostFile) {
        do {
            return try readPost()
        } catch let error as LineError {
            throw FileError(error, in: file.path)
        }
    }

    private func readPost() throws -> (item: PortableItem<PostContent>, source: PostFile) {
        let document = try MarkdownDocument(reading: file.source())
        let path = MarkdownPath(file.path)
        let source = try PostFile(document, options: options, dialect: path.isJekyll ? .jekyll : .hugo)
        var post = source.content
        post.isUnread = false
        // To Hugo and Jekyll, a file with front matter is published unless that says otherwise.
        if !source.hasFrontMatter || path.isAmongDrafts { post.status = .draft }
        if let origin = source.origin {
            return (PortableItem(uuid: origin.uuid, modified: origin.modified, content: post), source)
        }
        post.body = try MarkdownDocument.tidied(post.body)
        let uuid = Self.uuid(of: document.frontMatter, body: post.body)
        if post.title.isEmpty { post.title = MarkdownDocument.removeHeading(from: &post.body) ?? path.name }
        if let day = path.day {
            post.date = post.date ?? When.day(day).date(in: options.zone)
            post.slug = post.slug ?? path.name
        }
        // Neither program shows a post before its date.
        if post.status == .published, let date = post.date, date > options.now { post.status = .scheduled }
        return (PortableItem(uuid: uuid, content: post), source)
    }

    /// Made from what the file says, so that it is the same under another name or in another time zone.
    /// Stored posts have these UUIDs, so the way in which they are made must never change.
    private static func uuid(of frontMatter: FrontMatter?, body: String) -> String {
        var fingerprint = Fingerprint()
        for entry in frontMatter?.entries ?? [] {
            fingerprint.add(.text(entry.key))
            let value = entry.value.json
            for part in value.elements ?? [value] { fingerprint.add(part.text.fieldValue) }
        }
        fingerprint.add(.text(body))
        return fingerprint.uuid
    }
}
