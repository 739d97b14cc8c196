/// Gives links and pictures back the attributes that Markdown does not show, such as `target` or `class`.
struct InlineAttributes {
    /// By element, the attributes that Markdown shows. The first is the address.
    static let shown: [String: [String]] = ["a": ["href", "title"], "img": ["src", "alt", "title"]]

    private struct Key: Hashable {
        let element: String
        let address: String
    }

    private struct Tag {
        let key: Key
        let range: Range<Int>
        let tag: StartTag
    }

    /// The first tag for each address.
    private let tags: [Key: StartTag]

    init(of html: String = "") {
        tags = Dictionary(Self.tags(in: HTMLSource(html)).map { ($0.key, $0.tag) }) { first, _ in first }
    }

    static func arePlain(in figure: Figure) -> Bool {
        isPlain(figure.image, "img") && figure.link.map { isPlain($0, "a") } != false
    }

    /// - Parameter old: The HTML that `html` replaces, which is asked before the rest of the post.
    func restoring(in html: String, from old: String) -> String {
        guard html.containsBytes(of: "<a ") || html.containsBytes(of: "<img ") else { return html }
        let source = HTMLSource(html)
        let oldTags = Self.tags(in: HTMLSource(old))
        let newTags = Self.tags(in: source)
        var unused = Dictionary(grouping: oldTags, by: \.key).mapValues { $0[...] }
        // If as many links have gone as have come, their addresses were edited.
        let newKeys = Set(newTags.map(\.key))
        var gone = oldTags.filter { $0.key.element == "a" && !newKeys.contains($0.key) }[...]
        if gone.count != newTags.count(where: { $0.key.element == "a" && unused[$0.key] == nil }) { gone = [] }

        var changes: [(Range<Int>, String)] = []
        for new in newTags where Self.isPlain(new.tag, new.key.element) {
            var earlier = unused[new.key]?.popFirst()?.tag
            if earlier == nil, new.key.element == "a", var edited = gone.popFirst()?.tag {
                // These name the post that the old address led to.
                edited["data-id"] = nil
                edited["data-type"] = nil
                earlier = edited
            }
            guard var tag = earlier ?? tags[new.key] else { continue }
            for name in Self.shown[new.key.element] ?? [] where tag[name] ?? "" != new.tag[name] ?? "" {
                tag[name] = new.tag[name]
            }
            changes.append((new.range, tag.html))
        }
        return source.bytes.replacing(changes)
    }

    private static func isPlain(_ tag: StartTag, _ element: String) -> Bool {
        tag.attributeNames.allSatisfy { shown[element]?.contains($0) == true }
    }

    private static func tags(in source: HTMLSource) -> [Tag] {
        source.tokens.compactMap { token in
            guard token.kind != .close, let name = shown[token.name]?.first else { return nil }
            let tag = StartTag(source[token.range])
            return tag[name].map { Tag(key: Key(element: token.name, address: $0), range: token.range, tag: tag) }
        }
    }
}
