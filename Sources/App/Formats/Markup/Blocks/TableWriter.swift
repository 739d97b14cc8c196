/// Writes a table as HTML. Rows and cells keep the attributes of those that they replace.
struct TableWriter {
    let writer: PassageWriter

    func html(of table: Passage, replacing old: Passage?) -> String {
        let oldRows = old?.children ?? []
        var head = ""
        var body = ""
        for (row, match) in zip(table.children, Pairing(old: oldRows, new: table.children).matches) {
            let html = html(ofRow: row, replacing: match.map { oldRows[$0] })
            if row.kind == .row(isHeader: true) { head += html } else { body += html }
        }
        let content = (head.isEmpty ? "" : "<thead>\(head)</thead>") + (body.isEmpty ? "" : "<tbody>\(body)</tbody>")
        if let origin = old?.origin { return origin.around(content) }
        guard writer.style == .blocks else { return "<table>\(content)</table>" }
        // Releases of WordPress differ in the layout that they assume.
        return BlockDelimiter("table", ["hasFixedLayout": .bool(false)])
            .around("<figure class=\"wp-block-table\"><table>\(content)</table></figure>")
    }

    private func html(ofRow row: Passage, replacing old: Passage?) -> String {
        if let origin = old?.origin, row == old { return origin.html }
        let oldCells = old?.children ?? []
        let isSameWidth = oldCells.count == row.children.count
        let matches = isSameWidth ? oldCells.indices.map { $0 } : Pairing(old: oldCells, new: row.children).matches
        let name = row.kind == .row(isHeader: true) ? "th" : "td"
        let cells = zip(row.children, matches).map { html(ofCell: $0, named: name, replacing: $1.map { oldCells[$0] }) }
        return old?.origin?.around(cells.joined()) ?? "<tr>\(cells.joined())</tr>"
    }

    private func html(ofCell cell: Passage, named name: String, replacing old: Passage?) -> String {
        if let origin = old?.origin, cell == old { return origin.html }
        let text = writer.text(of: cell, replacing: old?.origin)
        let html = old?.origin?.around(text) ?? "<\(name)>\(text)</\(name)>"
        guard case .cell(let alignment) = cell.kind, cell.kind != old?.kind ?? .cell(alignment: nil) else {
            return html
        }
        return html.changingTag(name) { tag in
            if writer.style == .blocks {
                let others = tag.classes.filter { !$0.hasPrefix("has-text-align-") }
                tag.classes = others + (alignment.map { ["has-text-align-\($0)"] } ?? [])
                tag["data-align"] = alignment
            } else {
                tag["align"] = alignment
            }
        }
    }
}
