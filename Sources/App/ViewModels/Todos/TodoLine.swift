import PosternModel
import PosternPresentation
import PosternStore

/// A to-do as a row of the list.
public struct TodoLine: TextPresentable, SwitchPresentable, ColumnsPresentable {
    let row: TodoRow
    let dates: DateWording

    public var isOn: Bool { row.isCompleted }

    public var text: String { row.title.orUntitled }
    public var textStyle: TextStyle { row.isCompleted ? .secondary : .plain }
    public var textSpans: [Span] { [Span(text, textStyle)] + row.tags.map { Span(" #\($0)", .secondary) } }

    public var columns: [Column] {
        let isLate = !row.isCompleted && row.due.map(dates.isOverdue) == true
        let marks = [row.isPending ? "↑" : nil, row.priority.map { "!\($0)" }].compactMap { $0 }
        return [
            Column(row.list ?? "", width: 10),
            Column(marks.joined(separator: " "), width: 4, alignment: .trailing, priority: 1),
            Column(
                (isLate ? "! " : "") + (row.due.map(dates.due) ?? ""), width: 17,
                style: isLate ? TextStyle(.error) : .secondary, alignment: .trailing, priority: 2),
        ]
    }
}
