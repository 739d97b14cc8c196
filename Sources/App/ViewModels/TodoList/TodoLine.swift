import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// A to-do as a row of the list.
public struct TodoLine: TextPresentable, IconPresentable, SwitchPresentable, ColumnsPresentable {
    let row: TodoRow
    let query: SearchQuery
    /// Whether the row stands beneath its parent.
    let isBeneathParent: Bool
    /// Whether its account has a server that keeps no to-dos.
    let staysHere: Bool
    let isReadOnly: Bool
    public let columns: [Column]

    public var isOn: Bool { row.isCompleted }
    public var text: String { row.title.orUntitled }
    public var textStyle: TextStyle { row.isCompleted ? .secondary : .plain }
    public var textSpans: [Span] {
        let lead: [Span] = row.depth > 0 && !isBeneathParent ? [Span("↳ ", .secondary)] : []
        let standing = isReadOnly ? [" (read-only)"] : staysHere ? [" (only here)"] : []
        return lead + [Span(text, textStyle)].highlighting(query)
            + (standing + row.tags.map { " #\($0)" }).map { Span($0, .secondary) }
    }
    /// The indent of a subtask.
    public var icon: String { String(repeating: " ", count: isBeneathParent ? max(row.depth * 4 - 1, 0) : 0) }

    /// In a narrow row the source outlasts only the list.
    static let sourcePriority: Int = 1

    static func details(of row: TodoRow, dates: DateWording) -> [RowDetail] {
        let isLate = !row.isCompleted && row.due.map(dates.isOverdue) == true
        let marks = [row.isPending ? "↑" : nil, row.repeats ? "↻" : nil, row.priority.map { "!\($0)" }].compactMap {
            $0
        }
        let due = Column(
            (isLate ? "! " : "") + (row.due.map(dates.due) ?? ""), width: 18,
            style: isLate ? TextStyle(.error) : .secondary, alignment: .trailing, priority: 3)
        return [
            RowDetail(column: Column(row.list ?? "", width: 10), hidesWhenAlike: true),
            RowDetail(column: Column(marks.joined(separator: " "), width: 6, alignment: .trailing, priority: 2)),
            RowDetail(column: due),
        ]
    }
}
