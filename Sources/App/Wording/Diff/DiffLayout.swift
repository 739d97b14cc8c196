import PosternModel
import PosternPresentation

/// Shows how one text differs from another: removed lines after `-`, added ones after `+`, and a little context.
public enum DiffLayout {
    private static let context: Int = 2
    /// The bytes of changed text after which single words are no longer picked out.
    private static let wordAllowance: Int = 200_000

    /// Equal texts give at most one line.
    public static func paragraphs(from old: String, to new: String) -> [Paragraph] {
        var oldLines = old.isEmpty ? [] : old.exactLines
        var newLines = new.isEmpty ? [] : new.exactLines
        // The last line break shows as a line only where it is a difference.
        if [oldLines.last, newLines.last].allSatisfy({ $0?.isEmpty ?? true }) {
            oldLines = oldLines.dropLast()
            newLines = newLines.dropLast()
        }

        var paragraphs: [Paragraph] = []
        var next = 0
        var allowance = wordAllowance
        for change in Difference(from: oldLines, to: newLines).changes {
            let leading = paragraphs.isEmpty ? 0 : context
            paragraphs += unchanged(oldLines[next..<change.old.lowerBound], first: leading, last: context)
            let passage = ChangedPassage(
                old: Array(oldLines[change.old]), new: Array(newLines[change.new]), picksOutWords: allowance > 0)
            paragraphs += passage.old(mark: "-", role: .error)
            paragraphs += passage.new(mark: "+", role: .success)
            allowance -= passage.size
            next = change.old.upperBound
        }
        return paragraphs + unchanged(oldLines[next...], first: paragraphs.isEmpty ? 0 : context, last: 0)
    }

    /// So many lines at each end, with one line in place of those between.
    private static func unchanged(_ lines: ArraySlice<String>, first: Int, last: Int) -> [Paragraph] {
        let hidden = lines.count - first - last
        guard hidden > 1 else { return lines.map(Paragraph.init(unchanged:)) }
        let fold = Paragraph(
            [Span("… \(hidden.counting("unchanged line"))", TextStyle(.secondary, .dim))], firstPrefix: ["  "])
        return lines.prefix(first).map(Paragraph.init(unchanged:)) + [fold]
            + lines.suffix(last).map(Paragraph.init(unchanged:))
    }
}
