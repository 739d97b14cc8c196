import CMark

/// A block or a piece of text in a ``MarkdownTree``.
struct MarkdownNode {
    /// By cmark's names, since its extensions get their numbers only when they are registered.
    enum Kind: String {
        case document, paragraph, heading, list, item, table, text, code, link, image, strong, strikethrough
        case quote = "block_quote"
        case codeBlock = "code_block"
        case htmlBlock = "html_block"
        case rule = "thematic_break"
        case task = "tasklist"
        case softBreak = "softbreak"
        case lineBreak = "linebreak"
        case html = "html_inline"
        case emphasis = "emph"
        case footnote, footnoteMark, other
    }

    let tree: MarkdownTree
    let pointer: OpaquePointer

    var kind: Kind {
        switch cmark_node_get_type(pointer) {
        case CMARK_NODE_TEXT: .text
        case CMARK_NODE_FOOTNOTE_DEFINITION: .footnote
        case CMARK_NODE_FOOTNOTE_REFERENCE: .footnoteMark
        default: Kind(rawValue: Self.string(cmark_node_get_type_string(pointer))) ?? .other
        }
    }

    var parent: MarkdownNode? { node(cmark_node_parent(pointer)) }

    var children: [MarkdownNode] {
        guard let first = node(cmark_node_first_child(pointer)) else { return [] }
        return Array(sequence(first: first) { node(cmark_node_next($0.pointer)) })
    }

    var literal: String { Self.string(cmark_node_get_literal(pointer)) }
    var address: String { Self.string(cmark_node_get_url(pointer)) }
    var title: String { Self.string(cmark_node_get_title(pointer)) }
    var headingLevel: Int { Int(cmark_node_get_heading_level(pointer)) }
    var isChecked: Bool { cmark_gfm_extensions_get_tasklist_item_checked(pointer) }

    /// The first word after a code fence.
    var language: String? {
        Self.string(cmark_node_get_fence_info(pointer)).split(whereSeparator: \.isWhitespace).first.map(String.init)
    }

    /// Nil for a list with bullets.
    var firstNumber: Int? {
        cmark_node_get_list_type(pointer) == CMARK_ORDERED_LIST ? Int(cmark_node_get_list_start(pointer)) : nil
    }

    /// For each column of a table, `l`, `c`, `r` or zero.
    var alignments: [UInt8] {
        let count = Int(cmark_gfm_extensions_get_table_columns(pointer))
        return Array(UnsafeBufferPointer(start: cmark_gfm_extensions_get_table_alignments(pointer), count: count))
    }

    /// Counted from zero. Nil for what cmark made after it had read the text, such as the link of a bare e-mail address.
    var lines: ClosedRange<Int>? {
        let first = Int(cmark_node_get_start_line(pointer))
        return first > 0 ? first - 1...max(first, Int(cmark_node_get_end_line(pointer))) - 1 : nil
    }

    /// The words within it, without their markup.
    var plainText: String {
        var text = ""
        walk { node, isEntering in
            guard isEntering else { return }
            text += node.kind == .softBreak || node.kind == .lineBreak ? " " : node.literal
        }
        return text
    }

    /// Visits everything within the node in order, without recursing. What can hold other nodes is also left.
    func walk(_ visit: (MarkdownNode, _ isEntering: Bool) -> Void) {
        guard let iterator = cmark_iter_new(pointer) else { return }
        defer { cmark_iter_free(iterator) }
        while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
            guard let node = node(cmark_iter_get_node(iterator)), node.pointer != pointer else { continue }
            visit(node, event == CMARK_EVENT_ENTER)
        }
    }

    private func node(_ pointer: OpaquePointer?) -> MarkdownNode? {
        pointer.map { MarkdownNode(tree: tree, pointer: $0) }
    }

    private static func string(_ text: UnsafePointer<CChar>?) -> String { text.map { String(cString: $0) } ?? "" }
}
