import PosternModel
import PosternServices
import PosternWording

/// A hunk or a field in conflict, of which the person is to write a third version.
public struct ConflictEdit: Equatable, Sendable {
    let title: String
    let kind: ItemKind
    /// The id of the question that it answers.
    let question: String
    let field: FieldName
    let format: TextFormat
    /// The text to start from.
    let text: String
    /// The other side's version, unless `text` holds it too.
    let theirText: String?
    let startsOutside: Bool
    let review: ConflictReview

    /// - Parameter answer: The one given earlier, which is then what is edited.
    init(
        _ question: ConflictReview.Question, answer: ConflictReview.Answer?, in layout: ConflictLayout,
        startsOutside: Bool
    ) {
        let detail = layout.review.detail
        let markedUp = answer == nil ? question.hunk?.markedUp : nil
        let theirLines = question.hunk == nil ? layout.lines(of: question, answer: .take(.theirs)) : nil
        title = "\(layout.place(of: question)) of \(detail.issue.label.quoted)"
        kind = detail.issue.kind
        self.question = question.id
        field = question.field.name
        format = question.hunk == nil ? .text : detail.myBody.format
        text = (markedUp ?? layout.lines(of: question, answer: answer ?? .take(.mine))).joined(separator: "\n")
        theirText = theirLines?.joined(separator: " ")
        self.startsOutside = startsOutside
        review = layout.review
    }

    public static func == (left: ConflictEdit, right: ConflictEdit) -> Bool {
        left.review.detail == right.review.detail && left.question == right.question && left.text == right.text
            && left.startsOutside == right.startsOutside
    }
}
