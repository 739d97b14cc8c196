import CMark

/// GitHub's flavour of Markdown, read by cmark-gfm.
public enum Markdown {
    /// Registering is not safe on two threads at once.
    private static let registration: Void = cmark_gfm_core_extensions_ensure_registered()
    private static let extensions = ["table", "strikethrough", "autolink", "tasklist"]
    /// HTML in the source is the writer's own and is kept. Lines are joined, or WordPress would break at each.
    private static let options = CMARK_OPT_UNSAFE | CMARK_OPT_NOBREAKS | CMARK_OPT_FOOTNOTES

    static var libraryVersion: String { String(cString: cmark_version_string()) }

    /// Nil if the source is nested or repeated far beyond anything that a person writes.
    public static func html(from source: String) -> String? {
        registration
        guard MarkdownLimits.allow(source), let parser = cmark_parser_new(options) else { return nil }
        defer { cmark_parser_free(parser) }
        for name in extensions { cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name)) }
        cmark_parser_feed(parser, source, source.utf8.count)
        guard let tree = cmark_parser_finish(parser) else { return nil }
        defer { cmark_node_free(tree) }
        guard let html = cmark_render_html(tree, options, cmark_parser_get_syntax_extensions(parser)) else {
            return nil
        }
        defer { free(html) }
        return String(cString: html)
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
