import PosternXML

/// A set of elements that feeds use, by its usual prefix.
enum Vocabulary: String {
    /// RSS of any version.
    case rss
    case atom, content, dc, itunes, media
    case other

    /// Without the scheme or a final slash, in lower case, since feeds vary in those.
    private static let byNamespace: [Substring: Vocabulary] = [
        "www.w3.org/2005/atom": .atom, "purl.org/atom/ns#": .atom,
        "purl.org/rss/1.0": .rss, "my.netscape.com/rdf/simple/0.9": .rss,
        "purl.org/rss/1.0/modules/content": .content,
        "purl.org/dc/elements/1.1": .dc, "purl.org/dc/terms": .dc,
        "www.itunes.com/dtds/podcast-1.0.dtd": .itunes,
        "search.yahoo.com/mrss": .media,
    ]

    /// Remembers what each namespace of one document stands for.
    final class Table {
        private let ownNamespace: String
        private let own: Vocabulary
        private var known: [String: Vocabulary] = [:]

        /// Whatever namespace the root is in, or none, is that of the feed's own elements.
        init(root: MarkupElement) {
            ownNamespace = root.namespace
            own = root.name.lowercased() == "feed" ? .atom : .rss
        }

        func vocabulary(of element: MarkupElement) -> Vocabulary {
            if element.prefix.isEmpty, element.namespace == ownNamespace || element.namespace.isEmpty { return own }
            let declared = known[element.namespace] ?? Vocabulary(namespace: element.namespace)
            known[element.namespace] = declared
            // Feeds use the usual prefixes without declaring them, or with a misspelt namespace.
            return declared == .other ? Vocabulary(rawValue: element.prefix) ?? .other : declared
        }
    }

    private init(namespace: String) {
        let parts = namespace.lowercased().split(separator: "/").dropFirst()
        self = Self.byNamespace[parts.joined(separator: "/")[...]] ?? .other
    }
}
