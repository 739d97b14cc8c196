import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// A post as a row of the list.
public struct PostLine: TextPresentable, IconPresentable, ColumnsPresentable {
    let row: PostRow
    let dates: DateWording
    let query: SearchQuery

    public var text: String { row.title.orUntitled }
    public var textStyle: TextStyle { row.title.isEmpty ? .secondary : .plain }

    public var textSpans: [Span] { [Span(text, textStyle)].highlighting(query) }
    public var icon: String { (row.isUnread ? "●" : " ") + " " + (row.isStarred ? "★" : " ") }

    public var columns: [Column] {
        [
            Column(row.author ?? "", width: 16),
            Column(state, width: 7, alignment: .trailing, priority: 1),
            Column(row.date.map(dates.past) ?? "", width: 11, alignment: .trailing, priority: 2),
        ]
    }

    /// The most telling thing about the post that fits in one word.
    private var state: String {
        let word =
            switch row.status {
            case .published: row.comments > 0 ? "\(row.comments) ✎" : ""
            case .scheduled: "later"
            default: row.status.rawValue
            }
        return row.isPending ? "↑ \(word)".trimmed : word
    }
}
