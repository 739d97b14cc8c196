import PosternModel
import PosternPresentation

/// A post and its comments, laid out for reading on screen or printing.
public struct PostPage {
    public let paragraphs: [Paragraph]

    public init(post: Post, comments: [Comment], dates: DateWording) {
        var page = [Paragraph(post.title.orUntitled, .heading)]
        page += Paragraph.byline([
            post.author, post.date.map(dates.full), post.status == .published ? nil : post.status.rawValue,
            post.isPending ? "not sent yet" : nil,
        ])
        page += [.blank] + Paragraph.lines(of: post.body)
        if !comments.isEmpty { page += [.blank, Paragraph(comments.count.counting("comment"), .strong)] }
        for comment in comments {
            let bar = [Span("│ ", TextStyle(.border))]
            let date = comment.date.map { [Span(" · \(dates.full($0))", .secondary)] } ?? []
            page += [.blank, Paragraph([Span(comment.author ?? "Anonymous", .accent)] + date, firstPrefix: bar)]
            page += Paragraph.lines(of: comment.body, prefix: bar)
        }
        paragraphs = page
    }
}
