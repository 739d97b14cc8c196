import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// A to-do as a row of the list.
public struct TodoLine: TextPresentable, IconPresentable, SwitchPresentable, ColumnsPresentable {
    /// What iCalendar, and so other programs, call a high priority.
    private static let highPriorities: ClosedRange<Int> = 1...4

    let row: TodoRow
    let query: SearchQuery
    /// Whether the view shows subtasks beneath their parents.
    let isInOutline: Bool
    /// What else is to be said after the title, such as that it may only be read.
    let remarks: [String]
    public let columns: [Column]

    public var isOn: Bool { row.isCompleted }
    public var text: String { row.title.orUntitled }
    public var textStyle: TextStyle { row.isCompleted ? .secondary : isUrgent ? .strong : .plain }

    public var textSpans: [Span] {
        let parent = depth == 0 ? row.parentTitle?.orUntitled : nil
        var spans: [Span] = parent == nil ? [] : [Span("↳ ", .secondary)]
        if row.isFolded, isInOutline { spans.append(Span("▸ ", .accent)) }
        if isUrgent { spans.append(Span(row.priority == 1 ? "!! " : "! ", TextStyle(.warning, .bold))) }
        spans += [Span(text, textStyle)].highlighting(query)
        var details = row.progress.total > 0 ? ["\(row.progress.done)/\(row.progress.total)"] : []
        if let parent { details.append("‹ \(parent)") }
        details += remarks.map { "(\($0))" } + row.tags.map { "#\($0)" }
        return spans + details.map { Span(" " + $0, .secondary) }
    }

    /// The indent of a subtask.
    public var icon: String { String(repeating: " ", count: max(depth * 4 - 1, 0)) }

    /// One that is done has gone to the end of the list, away from its parent.
    private var depth: Int { isInOutline && !row.isCompleted ? row.depth : 0 }
    private var isUrgent: Bool { !row.isCompleted && row.priority.map(Self.highPriorities.contains) == true }

    /// In a narrow row the source outlasts only the list.
    static let sourcePriority: Int = 1

    static func details(of row: TodoRow, agenda: Agenda) -> [RowDetail] {
        let marks: [String?] = [
            row.isPending ? "↑" : nil, row.repeats ? "↻" : nil, row.hasReminders && !row.isCompleted ? "◷" : nil,
            row.priority.map { "!\($0)" },
        ]
        let date = agenda.date(of: row)
        return [
            RowDetail(column: Column(row.list ?? "", width: 10), hidesWhenAlike: true),
            RowDetail(
                column: Column(
                    marks.compactMap { $0 }.joined(separator: " "), width: 8, alignment: .trailing, priority: 2)),
            RowDetail(
                column: Column(date.text, width: agenda.dateWidth, style: date.style, alignment: .trailing, priority: 3)
            ),
        ]
    }
}
