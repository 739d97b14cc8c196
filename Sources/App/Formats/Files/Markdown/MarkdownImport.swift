import FoundationEssentials
import PosternModel
import PosternText

/// Reads one Markdown file as one post, by the customs of Hugo and Jekyll.
struct MarkdownImport {
    struct Reading {
        let item: PortableItem<PostContent>
        let source: PostFile
        /// Whether a template tag could not be turned into Markdown.
        var hasTemplateTags: Bool = false
    }

    let file: TextFile
    let options: ImportOptions

    /// - Returns: What the person should know.
    func read(_ each: (MarkdownEntry) throws -> Void) throws -> [String] {
        let reading = try post()
        try each(MarkdownEntry(reading.item, path: file.path))
        let tagNotes = Self.notes(onTagsIn: reading.hasTemplateTags ? [file.path] : [])
        guard reading.source.hasFrontMatter else {
            return tagNotes + [
                "\(file.path) was read as a post in Markdown. For a list of to-dos, add --format todotxt."
            ]
        }
        return tagNotes + Self.notes(onKept: reading.source.unusedKeys)
    }

    static func notes(onTagsIn files: [String]) -> [String] {
        guard !files.isEmpty else { return [] }
        return ["Template tags of Jekyll or Hugo stay as text in: \(files.joined(separator: ", "))."]
    }

    static func notes(onKept keys: [String]) -> [String] {
        guard !keys.isEmpty else { return [] }
        return ["Kept for a later export, but not used: \(keys.joined(separator: ", ").excerpt(limit: 200))."]
    }

    /// - Throws: `FileError`.
    func post() throws -> Reading {
        do {
            return try readPost()
        } catch let error as LineError {
            throw FileError(error, in: file.path)
        }
    }

    private func readPost() throws -> Reading {
        let document = try MarkdownDocument(reading: file.source())
        let path = MarkdownPath(file.path)
        let source = try PostFile(document, options: options, dialect: path.isJekyll ? .jekyll : .hugo)
        var post = source.content
        post.isUnread = false
        // To Hugo and Jekyll, a file with front matter is published unless that says otherwise.
        if !source.hasFrontMatter || path.isAmongDrafts { post.status = .draft }
        if let origin = source.origin {
            return Reading(
                item: PortableItem(uuid: origin.uuid, modified: origin.modified, content: post), source: source)
        }
        post.body = try MarkdownDocument.tidied(post.body)
        let uuid = Self.uuid(of: document.frontMatter, body: post.body)
        let conversion = TemplateConversion(post.body)
        post.body = conversion.markdown
        if post.title.isEmpty { post.title = MarkdownDocument.removeHeading(from: &post.body) ?? path.name }
        if let day = path.day {
            post.date = post.date ?? When.day(day).date(in: options.zone)
            post.slug = post.slug ?? path.name
        }
        // Neither program shows a post before its date.
        if post.status == .published, let date = post.date, date > options.now { post.status = .scheduled }
        return Reading(
            item: PortableItem(uuid: uuid, content: post), source: source, hasTemplateTags: conversion.hasOtherTags)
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
