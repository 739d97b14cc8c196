import PosternModel
import PosternPresentation
import PosternServices

/// A detail of a row, before it is known whether its column is worth drawing.
struct RowDetail {
    /// At its greatest width.
    let column: Column
    /// Whether it only tells rows apart, as an author does. A state or a date is news even if every row has it.
    var hidesWhenAlike: Bool = false
}

/// Leaves out of a list the columns that say nothing, so that the titles get the room.
///
/// It judges by the rows that have been on screen, and reads no others. Scrolling can bring a column in, but never
/// takes one away or changes its width.
@MainActor
final class ColumnFitter<Row: ItemRow> {
    /// What one column has held.
    private struct Survey {
        let first: String
        var varies: Bool = false
        var width: Int = 0
    }

    private var surveys: [Survey] = []
    private var surveyedRows: [Row] = []
    private var revision: Int?

    /// - Parameter details: Gives the same columns for every row.
    func columns(for row: Row, in browser: ListBrowser<Row>, details: (Row) -> [RowDetail]) -> [Column] {
        let window = browser.model.window
        if revision != browser.revision {
            revision = browser.revision
            surveyedRows = []
            if window.offset == 0 { surveys = [] }
        }
        if window.rows != surveyedRows {
            let known = Set(surveyedRows.map(\.id))
            for new in window.rows where !known.contains(new.id) { survey(details(new)) }
            surveyedRows = window.rows
        }

        let canScroll = window.count > window.rows.count
        return zip(details(row), surveys).compactMap { detail, survey in
            let isAlike = detail.hidesWhenAlike && !survey.varies && window.count > 1
            guard survey.width > 0, !isAlike else { return nil }
            var column = detail.column
            if !canScroll { column.width = min(column.width, survey.width) }
            return column
        }
    }

    private func survey(_ details: [RowDetail]) {
        let texts = details.map(\.column.content.text)
        if surveys.isEmpty { surveys = texts.map { Survey(first: $0) } }
        for (index, text) in texts.enumerated() {
            if text != surveys[index].first { surveys[index].varies = true }
            surveys[index].width = max(surveys[index].width, text.greatestWidth)
        }
    }
}

extension SourceNames {
    private static let widest: Int = 15

    /// The column that names an item's account, or none if no other account shares the list.
    func columns(for account: AccountID, priority: Int) -> [Column] {
        guard let longest else { return [] }
        return [Column(byAccount[account] ?? "", width: min(longest.greatestWidth, Self.widest), priority: priority)]
    }
}

extension String {
    /// The most cells that it can take. Only views know the true width of a character.
    fileprivate var greatestWidth: Int { reduce(0) { $0 + ($1.isASCII ? 1 : 2) } }
}
