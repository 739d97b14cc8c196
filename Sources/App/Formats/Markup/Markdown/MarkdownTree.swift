import CMark

/// A parsed Markdown text. It owns the memory of its nodes.
final class MarkdownTree {
    /// Registering is not safe on two threads at once.
    private static let registration: Void = cmark_gfm_core_extensions_ensure_registered()
    private static let extensions = ["table", "strikethrough", "autolink", "tasklist"]
    /// HTML in the source is the writer's own and is kept. Lines are joined, or WordPress would break at each.
    private static let options = CMARK_OPT_UNSAFE | CMARK_OPT_NOBREAKS | CMARK_OPT_FOOTNOTES

    private let parser: OpaquePointer
    private let document: OpaquePointer

    /// Nil if the source is nested or repeated far beyond anything that a person writes.
    init?(_ source: String) {
        Self.registration
        guard MarkdownLimits.allow(source), let parser = cmark_parser_new(Self.options) else { return nil }
        for name in Self.extensions { cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name)) }
        cmark_parser_feed(parser, source, source.utf8.count)
        guard let document = cmark_parser_finish(parser) else {
            cmark_parser_free(parser)
            return nil
        }
        self.parser = parser
        self.document = document
    }

    deinit {
        cmark_node_free(document)
        cmark_parser_free(parser)
    }

    var root: MarkdownNode { MarkdownNode(tree: self, pointer: document) }

    /// A node as cmark writes it.
    func html(of node: MarkdownNode, keepingLines: Bool = false) -> String {
        let options = keepingLines ? Self.options | CMARK_OPT_HARDBREAKS : Self.options
        guard let html = cmark_render_html(node.pointer, options, cmark_parser_get_syntax_extensions(parser)) else {
            return ""
        }
        defer { free(html) }
        return String(cString: html)
    }
}
