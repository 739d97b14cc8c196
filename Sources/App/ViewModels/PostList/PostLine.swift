import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// A post as a row of the list.
public struct PostLine: TextPresentable, IconPresentable, ColumnsPresentable {
    let row: PostRow
    let query: SearchQuery
    public let columns: [Column]

    public var text: String { row.title.orUntitled }
    public var textStyle: TextStyle { row.title.isEmpty ? .secondary : .plain }

    public var textSpans: [Span] { [Span(text, textStyle)].highlighting(query) }
    public var icon: String { (row.isUnread ? "●" : " ") + " " + (row.isStarred ? "★" : " ") }

    /// In a narrow row the source outlasts all but the state.
    static let sourcePriority: Int = 3

    /// - Parameter source: The feed or account that it is from, if the list may hold articles.
    static func details(of row: PostRow, source: String?, dates: DateWording) -> [RowDetail] {
        let comments = row.comments > 99 ? "99+ comments" : row.comments > 0 ? row.comments.counting("comment") : ""
        // Beside its feed's title, an article's author would only crowd out its own. Nor is a name said twice.
        let author = source != nil && (row.feedTitle != nil || row.author == source) ? nil : row.author
        return [
            RowDetail(column: Column(source ?? "", width: 18, priority: sourcePriority), hidesWhenAlike: true),
            RowDetail(column: Column(author ?? "", width: 16, priority: 1), hidesWhenAlike: true),
            RowDetail(column: Column(comments, width: 12, alignment: .trailing), hidesWhenAlike: true),
            RowDetail(column: Column(state(of: row), width: 9, alignment: .trailing, priority: 4)),
            RowDetail(column: Column(row.date.map(dates.past) ?? "", width: 11, alignment: .trailing, priority: 2)),
        ]
    }

    /// Nothing for a post that is published and sent.
    private static func state(of row: PostRow) -> String {
        let word =
            switch row.status {
            case .published: ""
            case .scheduled: "later"
            default: row.status.rawValue
            }
        return row.isPending ? "↑ \(word)".trimmed : word
    }
}
