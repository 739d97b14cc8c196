import FoundationEssentials
import PosternCalendar
import PosternJSON
import PosternModel
import PosternText

/// Reads the keys of front matter into a post.
struct PostKeys {
    /// Who wrote the front matter.
    enum Dialect {
        case hugo
        /// Tags and categories may have spaces between them.
        case jekyll
        /// A person, just now: a date may be relative to today.
        case typed
    }

    /// The keys that Postern reads, in lower case.
    enum Key: String {
        case title, date, tags, categories, draft
        case slug, excerpt, summary, author, image, tag, category, status, published, sticky, password, comments, type
        case featuredImage = "featured_image"
        case postern

        /// Whether it means the same to every program, so that a value which cannot be read is a fault in the file.
        var isCommon: Bool { [.title, .date, .tags, .categories, .draft].contains(self) }

        /// The key that this is another name for.
        var usualName: Key? {
            switch self {
            case .summary: .excerpt
            case .featuredImage: .image
            case .tag: .tags
            case .category: .categories
            default: nil
            }
        }
    }

    private(set) var post: PostContent = PostContent()
    private(set) var fields: Set<FieldName> = []
    private(set) var origin: PostFile.Origin?
    private(set) var unused: [FrontMatter.Entry] = []
    private(set) var invalidValues: [LineError] = []

    private let options: ImportOptions
    private let dialect: Dialect
    private var isMarkedAsDraft: Bool = false

    init(options: ImportOptions, dialect: Dialect) {
        self.options = options
        self.dialect = dialect
        post.format = .markdown
    }

    mutating func read(_ entries: [FrontMatter.Entry]) throws {
        let present = Set(entries.compactMap { Key(rawValue: $0.key.lowercased()) })
        var seen: Set<Key> = []
        for entry in entries {
            guard let key = Key(rawValue: entry.key.lowercased()), key.usualName.map(present.contains) != true else {
                unused.append(entry)
                continue
            }
            guard seen.insert(key).inserted else {
                throw LineError(line: entry.line, problem: "\"\(key.rawValue)\" is given twice")
            }
            do {
                try read(entry, as: key)
            } catch {
                guard !key.isCommon else { throw error }
                invalidValues.append(error)
                unused.append(entry)
            }
        }
        // An export marks a post that has a password as a draft too, since Hugo would show it to everyone.
        let isProtected = post.password != nil && present.contains(.status)
        if isMarkedAsDraft, !isProtected, [.published, .scheduled].contains(post.status) { post.status = .draft }
        if !unused.isEmpty { set(\.frontMatter, .frontMatter, YAMLWriter.text(of: FrontMatter.members(of: unused))) }
    }

    private mutating func read(_ entry: FrontMatter.Entry, as key: Key) throws(LineError) {
        switch key {
        case .title: set(\.title, .title, try entry.oneLine() ?? "")
        case .date: set(\.date, .date, try date(in: entry))
        case .tags, .tag: set(\.tags, .tags, try names(in: entry, isPlural: key == .tags))
        case .categories, .category: set(\.categories, .categories, try names(in: entry, isPlural: key == .categories))
        case .slug: set(\.slug, .slug, try entry.oneLine())
        case .excerpt, .summary: set(\.excerpt, .excerpt, try entry.read(as: .text) ?? "")
        case .author: set(\.author, .author, try entry.oneLine())
        case .image, .featuredImage: set(\.image, .image, try entry.oneLine())
        case .password: set(\.password, .password, try entry.read(as: .text))
        case .sticky: set(\.isSticky, .sticky, try entry.read(as: .boolean) ?? false)
        case .comments: if let isOpen = try entry.read(as: .boolean) { set(\.allowsComments, .allowsComments, isOpen) }
        case .type: if let type: PostType = try entry.read(as: .choice()) { set(\.type, .type, type) }
        case .status: if let status: PostStatus = try entry.read(as: .choice()) { set(\.status, .status, status) }
        case .draft, .published:
            guard let flag = try entry.read(as: .boolean) else { return }
            fields.insert(.status)
            isMarkedAsDraft = isMarkedAsDraft || flag == (key == .draft)
        case .postern: try readOrigin(entry)
        }
    }

    private mutating func set<Value>(_ path: WritableKeyPath<PostContent, Value>, _ name: FieldName, _ value: Value) {
        post[keyPath: path] = value
        fields.insert(name)
    }

    private func date(in entry: FrontMatter.Entry) throws(LineError) -> Date? {
        guard let text = try entry.oneLine() else { return nil }
        do {
            return try When(written: text, order: options.dateOrder).date(in: options.zone)
        } catch {
            let reader = DateReader(now: options.now, zone: options.zone)
            if dialect == .typed, let when = try? reader.read(text) { return when.date(in: options.zone) }
            throw entry.fault(error.problemInFile)
        }
    }

    private func names(in entry: FrontMatter.Entry, isPlural: Bool) throws(LineError) -> [String] {
        guard let text = entry.value.json.text else { return try entry.read(as: .words) ?? [] }
        guard isPlural else { return try entry.oneLine().map { [$0] } ?? [] }
        guard dialect == .jekyll, !text.contains(",") else { return try entry.read(as: .words) ?? [] }
        return text.split(whereSeparator: \.isWhitespace).map(String.init)
    }

    private mutating func readOrigin(_ entry: FrontMatter.Entry) throws(LineError) {
        let table = entry.value
        guard let uuid = table.text(at: "uuid"), !uuid.isEmpty else { throw entry.fault("should have a uuid") }
        origin = PostFile.Origin(uuid: uuid, modified: table.text(at: "modified").flatMap { Date(iso: $0) })
        if table.text(at: "dateFloats") == "true" { set(\.dateFloats, .dateFloats, true) }
        if let link = table.text(at: "link") { set(\.link, .link, link) }
        if let format = table.text(at: "format").flatMap(TextFormat.init) { set(\.format, .format, format) }
    }
}

extension FrontMatter.Entry {
    /// Nil if the value is null or empty.
    fileprivate func read<Value>(as conversion: JSONConversion<Value>) throws(LineError) -> Value? {
        let json = value.json
        if json == .null || json == .string("") { return nil }
        if let result = conversion.convert(json) { return result }
        throw fault("should be \(conversion.expected()), not \(json.serialized().excerpt(limit: 40))")
    }

    /// The value as one line of text; nil if it is empty.
    fileprivate func oneLine() throws(LineError) -> String? {
        let text = try read(as: .text)?.oneLine.trimmed
        return text?.isEmpty == true ? nil : text
    }

    fileprivate func fault(_ problem: String) -> LineError {
        LineError(line: line, problem: "\"\(key.lowercased())\" \(problem)")
    }
}
