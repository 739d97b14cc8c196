import PosternModel
import PosternPresentation

/// Puts the questions of a conflict into words, and shows the versions of each.
public struct ConflictLayout: Sendable {
    /// The bytes beyond which comparing a hunk could hold up a key, so that it is done beforehand.
    private static let largeHunk: Int = 10_000
    private static let longestShared: Int = 450
    private static let longestContext: Int = 110

    public let review: ConflictReview
    private let dates: DateWording
    private var largePassages: [String: ChangedPassage] = [:]

    /// Takes time with a long text, so it belongs off the main actor.
    public init(_ detail: ConflictDetail, dates: DateWording) {
        review = ConflictReview(detail)
        self.dates = dates
        for question in review.questions {
            let lines = question.hunk.map { $0.mine + $0.theirs } ?? []
            let size = lines.reduce(0) { $0 + $1.utf8.count }
            if size > Self.largeHunk { largePassages[question.id] = passage(of: question) }
        }
    }

    public func wording(of question: ConflictReview.Question) -> FieldWording? {
        FieldWording(question.field.name, of: review.detail.issue.kind.contentType, dates: dates)
    }

    /// Such as `Title`, or `Text, line 12`.
    public func place(of question: ConflictReview.Question) -> String {
        let label = wording(of: question)?.label ?? question.field.name.rawValue
        return question.hunk.map { "\(label), line \($0.range.lowerBound + 1)" } ?? label
    }

    /// What an answer gives, line by line.
    public func lines(of question: ConflictReview.Question, answer: ConflictReview.Answer) -> [String] {
        if let hunk = question.hunk { return review.lines(for: hunk, answer: answer) }
        let text = wording(of: question)?.text(of: review.value(for: question.field, answer: answer)) ?? ""
        return text.isEmpty ? [] : text.exactLines
    }

    /// Each side with its own words picked out, between the lines around it.
    public func sides(of question: ConflictReview.Question) -> (mine: [Paragraph], theirs: [Paragraph]) {
        let passage = largePassages[question.id] ?? passage(of: question)
        return (
            inContext(passage.old(mark: "<", role: .primary), of: question),
            inContext(passage.new(mark: ">", role: .primary), of: question)
        )
    }

    /// The passage as it is with that answer.
    public func result(of question: ConflictReview.Question, answer: ConflictReview.Answer) -> [Paragraph] {
        let passage = ChangedPassage(old: [], new: lines(of: question, answer: answer))
        return inContext(passage.new(mark: "=", role: .primary), of: question)
    }

    private func passage(of question: ConflictReview.Question) -> ChangedPassage {
        ChangedPassage(
            old: lines(of: question, answer: .take(.mine)), new: lines(of: question, answer: .take(.theirs)),
            longestShared: Self.longestShared)
    }

    private func inContext(_ paragraphs: [Paragraph], of question: ConflictReview.Question) -> [Paragraph] {
        let version = paragraphs.isEmpty ? [Paragraph([Span("  (nothing)", TextStyle(.primary, .italic))])] : paragraphs
        guard let range = question.hunk?.range, let lines = review.text?.lines else { return version }
        // What follows may be another hunk, in which neither side is settled.
        let hunks = review.text?.hunks ?? []
        let start = hunks.last { $0.range.lowerBound < range.lowerBound }?.range.upperBound ?? 0
        let end = hunks.first { $0.range.lowerBound > range.lowerBound }?.range.lowerBound ?? lines.count
        let before = lines[start..<range.lowerBound].suffix(2).map { $0.withoutMiddle(beyond: Self.longestContext) }
        let after = lines[range.upperBound..<end].prefix(4)
        return before.map(Paragraph.init(unchanged:)) + version + after.map(Paragraph.init(unchanged:))
    }
}
