import FoundationEssentials
import PosternJSON
import PosternModel
import PosternText

/// Reads one Markdown file as one post.
struct MarkdownImport {
    private typealias Setter = (inout PostContent, _ item: JSONItem, _ key: String) throws -> Void

    let file: TextFile
    let options: ImportOptions

    /// What each key of the front matter does, by its name in lower case.
    private var setters: [String: Setter] {
        [
            "title": { $0.title = try $1.read($2, as: .text)?.oneLine.trimmed ?? "" },
            "date": { $0.date = try $1.when($2)?.date(in: options.zone) },
            "tags": { $0.tags = try $1.read($2, as: .words) ?? [] },
            "categories": { $0.categories = try $1.read($2, as: .words) ?? [] },
            "draft": { if try $1.read($2, as: .boolean) == true { $0.status = .draft } },
        ]
    }

    /// - Returns: What the person should know.
    func read(_ each: (PortableRecord) throws -> Void) throws -> [String] {
        var document = try MarkdownDocument(reading: file.source())
        let uuid = Self.uuid(of: document)
        var post = PostContent()
        post.format = .markdown
        post.isUnread = false
        // To Hugo and Jekyll, a file with front matter is published unless that says otherwise.
        post.status = document.frontMatter == nil ? .draft : .published
        let unused = try apply(document.frontMatter?.entries ?? [], to: &post)
        if post.title.isEmpty { post.title = document.removeHeading() ?? titleFromName }
        post.body = document.body
        try each(.post(PortableItem(uuid: uuid, content: post)))
        guard document.frontMatter != nil else {
            return ["\(file.path) was read as a post in Markdown. For a list of to-dos, add --format todotxt."]
        }
        return ImportFile.notes(onUnused: unused)
    }

    /// - Returns: The keys that Postern has no use for.
    private func apply(_ entries: [FrontMatter.Entry], to post: inout PostContent) throws -> [String] {
        let setters = setters
        var seen: Set<String> = []
        for entry in entries {
            let key = entry.key.lowercased()
            guard let set = setters[key] else { continue }
            guard seen.insert(key).inserted else {
                throw LineError(line: entry.line, problem: "\"\(key)\" is given twice")
            }
            var item = JSONItem(
                object: [key: entry.value], position: TextPosition(line: entry.line, column: 1), noun: "post", number: 1
            )
            item.dateOrder = options.dateOrder
            try set(&post, item, key)
        }
        return entries.map(\.key).filter { setters[$0.lowercased()] == nil }
    }

    private var titleFromName: String {
        file.path.hasPrefix("/dev/") ? "Untitled" : URL(filePath: file.path).deletingPathExtension().lastPathComponent
    }

    /// Made from what the file says, so that it is the same under another name or in another time zone.
    /// Stored posts have these UUIDs, so the way in which they are made must never change.
    private static func uuid(of document: MarkdownDocument) -> String {
        var fingerprint = Fingerprint()
        for entry in document.frontMatter?.entries ?? [] {
            fingerprint.add(.text(entry.key))
            for value in entry.value.elements ?? [entry.value] { fingerprint.add(value.text.fieldValue) }
        }
        fingerprint.add(.text(document.body))
        return fingerprint.uuid
    }
}
