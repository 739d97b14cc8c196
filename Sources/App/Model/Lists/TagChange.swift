/// Tags to add to some to-dos, and tags to take off them. Case makes no difference.
public struct TagChange: Hashable, Sendable {
    public let adding: [String]
    public let removing: [String]

    public init(adding: [String], removing: [String]) {
        func cleaned(_ tags: [String]) -> [String] {
            tags.map { String($0.trimmed.drop { $0 == "#" }) }.filter { !$0.isEmpty }
        }
        self.adding = cleaned(adding)
        self.removing = cleaned(removing)
    }

    /// Reads `home "deep work" -old`, where a minus takes a tag off. Spaces or commas stand between them.
    public init(typed text: String) {
        let words = Self.words(of: text).map { word in
            let hasSign = word.hasPrefix("-") || word.hasPrefix("+")
            return (isRemoved: word.hasPrefix("-"), tag: String(word.dropFirst(hasSign ? 1 : 0).filter { $0 != "\"" }))
        }
        self.init(adding: words.filter { !$0.isRemoved }.map(\.tag), removing: words.filter(\.isRemoved).map(\.tag))
    }

    /// The words of a typed change, with their signs and quotes. The last is empty if none is being typed.
    public static func words(of text: String) -> [Substring] {
        var isQuoted = false
        return text.split(omittingEmptySubsequences: false) { character in
            if character == "\"" { isQuoted.toggle() }
            return !isQuoted && (character.isWhitespace || character == ",")
        }
    }

    /// A tag as it must be typed.
    public static func written(_ tag: String) -> String {
        let needsQuotes = tag.hasPrefix("-") || tag.hasPrefix("+") || words(of: tag).count > 1
        return needsQuotes ? "\"\(tag)\"" : tag
    }

    public var isEmpty: Bool { adding.isEmpty && removing.isEmpty }

    /// The same change with each tag spelled as it is in `known`, so that a second one is not made beside it.
    public func spelled(as known: [String]) -> TagChange {
        let adding = adding.map { tag in
            known.contains(tag) ? tag : known.first { $0.lowercased() == tag.lowercased() } ?? tag
        }
        return TagChange(adding: adding, removing: removing)
    }

    public func applied(to tags: [String]) -> [String] {
        let removed = Set(removing.map { $0.lowercased() })
        let kept = tags.filter { !removed.contains($0.lowercased()) }
        var present = Set(kept.map { $0.lowercased() })
        return kept + adding.filter { present.insert($0.lowercased()).inserted }
    }
}
