import FoundationEssentials
import PosternModel
import PosternText

/// A post as one text: its fields as front matter, and then its body. `PostFileWriter` makes such a text.
public struct PostFile: Sendable {
    /// What a file that Postern exported says of the post that it was made from.
    public struct Origin: Hashable, Sendable {
        public let uuid: String
        public let modified: Date?
    }

    /// What the file says. Any other field is at its default, but that the format is Markdown.
    public private(set) var content: PostContent
    /// The fields that the file gives, even as empty. The body is always one of them.
    public private(set) var fields: Set<FieldName>
    public let hasFrontMatter: Bool
    public let origin: Origin?
    /// The keys that Postern has no use for. They are kept in `content.frontMatter`.
    public let unusedKeys: [String]
    /// What is wrong with each key that names a field and has a value that the field cannot take, as `status: wip`.
    /// Other programs give such keys other meanings, so they count as unused. Where a person means the field, refuse.
    public let invalidValues: [LineError]

    /// - Throws: `FileError`.
    public init(reading file: TextFile, options: ImportOptions) throws {
        do {
            try self.init(MarkdownDocument(reading: file.source()), options: options)
        } catch let error as LineError {
            throw FileError(error, in: file.path)
        }
    }

    /// Reads a text that a person has just typed, in which a date may be words such as `friday 9am`.
    ///
    /// - Throws: `LineError`.
    public init(typed text: String, options: ImportOptions) throws {
        var pieces = [Array(text.utf8)].makeIterator()
        try self.init(MarkdownDocument { pieces.next() ?? [] }, options: options, dialect: .typed)
    }

    /// The post as it would be read back from its export.
    public init(exporting post: Post) throws {
        let text = PostFileWriter(zone: .utc).text(forExporting: post)
        try self.init(typed: text, options: ImportOptions(now: post.modified, zone: .utc))
    }

    init(_ document: MarkdownDocument, options: ImportOptions, dialect: PostKeys.Dialect = .hugo) throws {
        var keys = PostKeys(options: options, dialect: dialect)
        try keys.read(document.frontMatter?.entries ?? [])
        content = keys.post
        content.body = document.text
        fields = keys.fields.union([.body])
        hasFrontMatter = document.frontMatter != nil
        origin = keys.origin
        unusedKeys = keys.unused.map(\.key)
        invalidValues = keys.invalidValues
    }

    /// If the file gives no title and its body opens with a heading of the first level, moves that to the title.
    public mutating func takeTitleFromHeading() {
        guard content.title.isEmpty, let heading = MarkdownDocument.removeHeading(from: &content.body) else { return }
        content.title = heading
        fields.insert(.title)
    }

    /// The post with the fields that the file gives.
    public func applied(to post: PostContent) -> PostContent { post.taking(fields, from: content) }

    /// The file's unused keys, after those of `old` that it does not replace.
    ///
    /// - Parameter whichWereShown: Whether the file began as the post's text for editing, so that what it lacks of that
    ///   was deleted.
    public func keptKeys(joining old: String?, whichWereShown: Bool) -> String? {
        let old = KeptKeys(old)
        let new = KeptKeys(content.frontMatter).members
        let replaced = Set((new + (whichWereShown ? old.unreserved : [])).map(\.key))
        let members = old.members.filter { !replaced.contains($0.key) } + new
        return members.isEmpty ? nil : YAMLWriter.text(of: Set(members) == Set(old.members) ? old.members : members)
    }
}

extension FileError {
    init(_ error: LineError, in path: String) {
        self = .invalid(path: path, place: "line \(error.line)", problem: error.problem)
    }
}
