extension Paragraph {
    /// Whether the first row of a table names its columns.
    public enum Table: Hashable, Sendable {
        case plain, headed
    }

    /// A table, whose columns are lined up when it is drawn. Tabs and newlines within a cell become spaces.
    public init(rows: [[[Span]]], table: Table) {
        let lines = rows.map { row in Array(row.map { $0.map(Self.onOneLine) }.joined(separator: ["\t"])) }
        self.init(Array(lines.joined(separator: ["\n"])))
        self.table = table
    }

    private static func onOneLine(_ span: Span) -> Span {
        Span(String(span.text.map { $0 == "\t" || $0.isNewline ? " " : $0 }), span.style)
    }
}
