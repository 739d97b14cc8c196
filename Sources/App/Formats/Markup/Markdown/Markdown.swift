import CMark

/// GitHub's flavour of Markdown, read by cmark-gfm.
public enum Markdown {
    static var libraryVersion: String { String(cString: cmark_version_string()) }

    /// Nil if the source is nested or repeated far beyond anything that a person writes.
    ///
    /// - Parameter keepingLines: Whether each line feed breaks the line, as it does in a comment.
    public static func html(from source: String, keepingLines: Bool = false) -> String? {
        MarkdownTree(source).map { $0.html(of: $0.root, keepingLines: keepingLines) }
    }

    /// The source as the core blocks of WordPress's editor. Nil where ``html(from:keepingLines:)`` is.
    public static func blocks(from source: String) -> String? {
        MarkdownReader.passages(in: source).map { passages in
            passages.map { PassageWriter(style: .blocks).outermost($0, replacing: nil) }.joined(separator: "\n\n")
        }
    }

    /// What an entity such as `&check;` stands for, or itself if nothing. Only cmark has the table of HTML5.
    static func decodingEntity(_ entity: String) -> String {
        // The letter keeps an entity for white space from being trimmed.
        let source = entity + "x"
        guard let tree = cmark_parse_document(source, source.utf8.count, CMARK_OPT_DEFAULT) else { return entity }
        defer { cmark_node_free(tree) }
        guard let text = cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(tree))) else {
            return entity
        }
        return String(String(cString: text).unicodeScalars.dropLast())
    }
}
