import PosternModel

/// Finds the links of a body, and changes their addresses with every other byte left as it is.
enum LinkReferences {
    /// Their addresses, in order. What only looks like a link, in code or in a comment, is none.
    static func links(in body: String, format: TextFormat) -> [String] {
        switch format {
        case .text: []
        case .markdown: MarkdownPictures(body).links
        case .html: HTMLSource(body).elements(named: "a").compactMap { $0.startTag["href"] }
        }
    }

    /// - Parameter replacements: New addresses, by the old.
    static func replacing(in body: String, format: TextFormat, with replacements: [String: String]) -> String {
        guard !replacements.isEmpty, links(in: body, format: format).contains(where: { replacements[$0] != nil })
        else { return body }
        guard format == .html else { return MarkdownPictures(body).replacingLinks(replacements) }
        let source = HTMLSource(body)
        let changes: [(Range<Int>, String)] = source.elements(named: "a").compactMap { link in
            var tag = link.startTag
            guard let address = tag["href"].flatMap({ replacements[$0] }) else { return nil }
            tag["href"] = address
            return (link.token.range, tag.html)
        }
        return source.bytes.replacing(changes)
    }
}
