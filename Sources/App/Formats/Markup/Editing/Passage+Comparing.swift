extension Passage {
    /// This passage with the other's origins, or nil if the two differ in more than their spelling.
    func takingOrigins(from other: Passage) -> Passage? {
        guard kind == other.kind, children.count == other.children.count else { return nil }
        let isSameText = text.utf8.elementsEqual(other.text.utf8)
        guard isSameText || holdsInlineHTML && Self.meaning(of: text) == Self.meaning(of: other.text) else {
            return nil
        }
        let confirmed = zip(children, other.children).compactMap { $0.takingOrigins(from: $1) }
        guard confirmed.count == children.count else { return nil }
        return Passage(kind: kind, text: text, children: confirmed, origin: other.origin)
    }

    /// Each tag and text, without the attributes that ``InlineAttributes`` gives back.
    static func meaning(of html: String) -> [[String]] {
        let source = HTMLSource(html)
        return source.tokens.map { token in
            let written = source[token.range]
            switch token.kind {
            case .text: return [written.decodingEntities]
            case .comment: return ["<!", written]
            case .close: return ["</", token.name]
            case .open, .void:
                let tag = StartTag(written)
                let names = InlineAttributes.shown[token.name] ?? tag.attributeNames
                return ["<", token.name] + names.flatMap { [$0, tag[$0] ?? ""] }
            }
        }
    }
}
