import PosternMarkup
import PosternModel
import PosternPresentation
import PosternServices
import Synchronization

/// Lays a post out with its comments. It remembers the last text, so starring a long post does not lay it out again.
public final class PostLayout: Sendable {
    /// All that the part beneath the heading is made from.
    private struct Source: Equatable {
        let body: String
        let format: TextFormat
        let address: String?
        let image: String?
        let comments: [Comment]
    }

    /// Replies nested deeper are shown at this depth.
    private static let deepestReply: Int = 6

    private let dates: DateWording
    private let search: SearchQuery
    private let isPreview: Bool
    private let last: Mutex<(source: Source, page: Page)?> = Mutex(nil)

    /// - Parameters:
    ///   - search: Its matches are picked out.
    ///   - isPreview: Whether to lay out only the start of a long body.
    public init(dates: DateWording, search: SearchQuery = SearchQuery(""), isPreview: Bool = false) {
        self.dates = dates
        self.search = search
        self.isPreview = isPreview
    }

    public func page(of detail: PostDetail) -> Page {
        let post = detail.post
        let source = Source(
            body: isPreview ? post.body.previewExcerpt : post.body, format: post.format, address: post.link,
            image: post.image, comments: detail.comments)
        let text = last.withLock { last in
            if let last, last.source == source { return last.page }
            let page = layOut(source).highlighting(search)
            last = (source, page)
            return page
        }
        return Page(
            paragraphs: heading(of: detail).highlighting(search) + text.paragraphs, links: text.links,
            pictures: text.pictures, address: text.address)
    }

    private func heading(of detail: PostDetail) -> [Paragraph] {
        let post = detail.post
        var paragraphs = [Paragraph(post.title.orUntitled, .heading)]
        paragraphs += Paragraph.byline([
            detail.feedTitle, post.author == detail.feedTitle ? nil : post.author, post.date.map(dates.full),
            post.status == .published ? nil : post.status.rawValue,
            post.isStarred ? "starred" : nil, post.isPending ? "not sent yet" : nil,
        ])
        paragraphs += Paragraph.byline(post.categories + post.tags.map { "#\($0)" })
        paragraphs += Paragraph.byline([
            post.type == .page ? "page" : nil, post.isSticky ? "sticky" : nil,
            post.password == nil ? nil : "needs a password",
            post.allowsComments || post.type == .page ? nil : "comments off",
        ])
        paragraphs += Paragraph.byline([detail.account.note(onKeeping: post.content)])
        paragraphs += post.enclosures.map {
            Paragraph([Span($0.kindWord + " ", .secondary), Span($0.label, TextStyle(.link))])
        }
        return paragraphs + [.blank]
    }

    private func layOut(_ source: Source) -> Page {
        var layout = DocumentLayout()
        var paragraphs: [Paragraph] = []
        if let image = source.image {
            let html = "<img alt=\"Featured image\" src=\"\(image.escapedForHTML.replacing("\"", with: "&quot;"))\">"
            paragraphs = layout.paragraphs(of: Document(source: html, format: .html, base: source.address)) + [.blank]
        }
        paragraphs += layout.paragraphs(
            of: Document(source: source.body, format: source.format, base: source.address))
        if !source.comments.isEmpty {
            paragraphs += [.blank, Paragraph(heading: [Span(source.comments.count.counting("comment"), .strong)])]
        }
        for (comment, depth) in source.comments.threaded {
            let bars = Array(repeating: Span("│ ", TextStyle(.border)), count: min(depth, Self.deepestReply) + 1)
            let body = Document(comment: comment.content, base: source.address)
            paragraphs += [
                Paragraph([], firstPrefix: bars.dropLast()), Paragraph(byline(of: comment), firstPrefix: bars),
            ]
            paragraphs += layout.paragraphs(of: body, prefix: bars)
        }
        return layout.page(of: paragraphs, address: source.address)
    }

    private func byline(of comment: Comment) -> [Span] {
        let details = [
            comment.date.map(dates.full), comment.status == .approved ? nil : comment.status.rawValue,
            comment.isPending ? "not sent yet" : nil,
        ]
        return [Span(comment.author ?? "Anonymous", .accent)]
            + details.compactMap { $0 }.map { Span(" · \($0)", .secondary) }
    }
}

extension CommentContent {
    /// Its first words, with no markup.
    public var summary: String {
        var layout = DocumentLayout()
        let start = Document(source: String(body.prefix(500)), format: format, base: nil)
        return layout.paragraphs(of: start).map(\.plainText).joined(separator: " ")
    }
}
