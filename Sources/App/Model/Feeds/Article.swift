/// A post as its feed has it.
public struct Article: Hashable, Sendable {
    /// Unique within its feed, and the same in every fetch.
    public var id: String
    public var content: PostContent
    /// Whether the text may be only the start of what its page has.
    public var isSummary: Bool
    /// What another feed that carries the same article would know it by; nil if nothing tells.
    public var commonKey: Int?

    public init(id: String, content: PostContent, isSummary: Bool = false, commonKey: Int? = nil) {
        self.id = id
        self.content = content
        self.isSummary = isSummary
        self.commonKey = commonKey
    }

    /// The UUID of an article's post, which is the same on every computer.
    public static func uuid(id: String, in feed: Feed) -> String {
        var fingerprint = Fingerprint()
        fingerprint.add(.text(feed.uuid))
        fingerprint.add(.text(id))
        return fingerprint.uuid
    }

    /// Changes whenever the feed says something else of it.
    public var version: String {
        var fingerprint = Fingerprint()
        for field in PostContent.fields where Capabilities.articleFields.contains(field.name) {
            fingerprint.add(field.value(content))
        }
        return String(UInt64(truncatingIfNeeded: fingerprint.value), radix: 36)
    }

    /// The same number for the spellings of one address that feeds differ in: its scheme, `www.`, a last slash, and
    /// parameters that only track the reader. The title counts too, since a link blog links its own words to another's
    /// article, but not the writer's name that a planet puts before it with a colon.
    ///
    /// - Returns: Nil for a site's front page, which says nothing about the article.
    public static func commonKey(link: String, title: String) -> Int? {
        guard let url = HTTPURL(link) else { return nil }
        let path = url.path.split(separator: "/").joined(separator: "/")
        let parameters = (url.query ?? "").split(separator: "&").filter { !$0.hasPrefix("utm_") }
        guard !path.isEmpty || !parameters.isEmpty else { return nil }
        let fragment = link.drop { $0 != "#" }
        let address =
            "\(url.origin.name.trimmingPrefix("www."))/\(path)?\(parameters.joined(separator: "&"))\(fragment)"
        let ending = title.split(separator: ":").last ?? ""
        return commonKey(name: address + "\n" + ending.lowercased().filter { $0.isLetter || $0.isNumber })
    }

    public static func commonKey(name: String) -> Int {
        var fingerprint = Fingerprint()
        fingerprint.add(.text(name))
        return Int(truncatingIfNeeded: fingerprint.value)
    }
}

extension Capabilities {
    /// The fields of a post that its feed decides.
    public static let articleFields: Set<FieldName> = [
        .title, .body, .format, .author, .date, .link, .tags, .enclosures,
    ]

    /// Articles are read-only but for their marks.
    public static let feeds: Capabilities = Capabilities(
        [
            .post: Support(fields: articleFields.union([.feed, .status]), isWritable: false),
            .comment: Support(fields: [], isWritable: false),
        ], postStatuses: [])
}
