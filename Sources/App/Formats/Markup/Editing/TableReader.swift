/// Reads a table as a passage, if it is a plain grid with at most one row of headings.
struct TableReader {
    let reader: HTMLReader

    /// - Parameter outer: The block or figure around the table, or else the table.
    func table(_ element: HTMLNode, in outer: HTMLNode) -> Passage? {
        var rows: [(node: HTMLNode, isHeader: Bool)] = []
        for part in element.children {
            switch part.name {
            case "tr": rows.append((part, rows.isEmpty && part.children.allSatisfy { $0.name == "th" }))
            case "thead" where rows.isEmpty && part.children.count == 1, "tbody":
                guard part.startTag.attributeNames.isEmpty else { return nil }
                rows += part.children.map { ($0, part.name == "thead") }
            default: return nil
            }
        }
        let alignments = rows.first?.node.children.map { $0.startTag["data-align"] ?? $0.startTag["align"] } ?? []
        let passages = rows.compactMap { row($0.node, isHeader: $0.isHeader, alignments: alignments) }
        guard !alignments.isEmpty, passages.count == rows.count else { return nil }
        return Passage(kind: .table, children: passages, origin: .init(outer, content: element.innerRange))
    }

    private func row(_ node: HTMLNode, isHeader: Bool, alignments: [String?]) -> Passage? {
        let cells = zip(node.children, alignments).compactMap(cell)
        guard node.name == "tr", node.children.count == alignments.count, cells.count == alignments.count else {
            return nil
        }
        return Passage(kind: .row(isHeader: isHeader), children: cells, origin: .init(node, content: node.innerRange))
    }

    private func cell(_ node: HTMLNode, alignment: String?) -> Passage? {
        let tag = node.startTag
        guard node.isPaired, node.name == "td" || node.name == "th", tag["colspan"] ?? "1" == "1",
            tag["rowspan"] ?? "1" == "1", let text = reader.text(node.innerHTML)
        else { return nil }
        return Passage(kind: .cell(alignment: alignment), text: text, origin: .init(node, content: node.innerRange))
    }
}
