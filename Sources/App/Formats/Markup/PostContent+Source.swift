import PosternModel

extension PostContent {
    /// Whether a site's HTML is what this post's body is sent as.
    public func isSource(ofHTML stored: String) -> Bool {
        // What cannot be turned into HTML was never sent.
        guard let html = format.html(of: body, asBlocks: true) else { return false }
        if html == stored || html.withMediaIDs(like: stored).isSameHTML(as: stored) { return true }
        // Format 1 sent no blocks.
        return format.html(of: body, asBlocks: false)?.isSameHTML(as: stored) == true
    }

    /// Whether its body is that of a site's copy, or what that was made from.
    public func hasBody(of copy: PostContent) -> Bool {
        body == copy.body || (copy.format == .html && isSource(ofHTML: copy.body))
    }
}

extension String {
    /// Whether the two differ only in how tags and entities are spelt. WordPress respells those for an author.
    fileprivate func isSameHTML(as other: String) -> Bool {
        let mine = HTMLSource(self)
        let theirs = HTMLSource(other)
        return mine.tokens.elementsEqual(theirs.tokens) {
            $0.kind == $1.kind && mine.meaning(of: $0) == theirs.meaning(of: $1)
        }
    }
}

extension HTMLSource {
    fileprivate func meaning(of token: Token) -> [String] {
        let text = self[token.range]
        if token.kind == .text { return [text.decodingEntities] }
        guard token.kind == .open || token.kind == .void, !token.isDelimiter else { return [text] }
        let tag = StartTag(text)
        return [token.name] + tag.attributeNames.sorted().flatMap { [$0, tag[$0] ?? ""] }
    }
}
