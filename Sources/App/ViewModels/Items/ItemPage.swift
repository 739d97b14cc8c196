import PosternCalendar
import PosternEditing
import PosternMarkup
import PosternModel
import PosternPresentation
import PosternStore

/// An item laid out for reading on screen or printing.
public struct ItemPage: Sendable {
    /// Replies nested deeper are shown at this depth.
    private static let threadLimit: Int = 6

    public private(set) var paragraphs: [Paragraph] = []
    /// The numbered links, in order.
    private(set) var links: [String] = []
    /// The item's own address on the web.
    private(set) var address: String?
    /// The post that a to-do was made from.
    private(set) var source: ItemID?

    init(notice: String) { paragraphs = [Paragraph(notice, .secondary)] }

    init(_ post: Post, comments: [Comment], account: Account, dates: DateWording) {
        var layout = DocumentLayout()
        paragraphs = [Paragraph(post.title.orUntitled, .heading)]
        paragraphs += Paragraph.byline([
            post.author, post.date.map(dates.full), post.status == .published ? nil : post.status.rawValue,
            post.isStarred ? "starred" : nil, post.isPending ? "not sent yet" : nil,
        ])
        paragraphs += Paragraph.byline(post.categories + post.tags.map { "#\($0)" })
        paragraphs += Paragraph.byline([account.note(onLocalFields: account.localFields(of: post.content), of: .post)])
        paragraphs +=
            [.blank] + layout.paragraphs(of: Document(source: post.body, format: post.format, base: post.link))
        if !comments.isEmpty { paragraphs += [.blank, Paragraph(comments.count.counting("comment"), .strong)] }
        for (comment, depth) in comments.threaded {
            let bar = Span("│ ", TextStyle(.border))
            let bars = Array(repeating: bar, count: min(depth, Self.threadLimit) + 1)
            let details = [
                comment.date.map(dates.full), comment.status == .approved ? nil : comment.status.rawValue,
                comment.isPending ? "not sent yet" : nil,
            ]
            let byline =
                [Span(comment.author ?? "Anonymous", .accent)]
                + details.compactMap { $0.map { Span(" · \($0)", .secondary) } }
            paragraphs += [Paragraph([], firstPrefix: bars.dropLast()), Paragraph(byline, firstPrefix: bars)]
            paragraphs += layout.paragraphs(
                of: Document(source: comment.body, format: comment.format, base: post.link), prefix: bars)
        }
        finish(layout, address: post.link)
    }

    init(_ todo: Todo, dates: DateWording, reader: Reader) throws {
        let account = try reader.accounts.account(todo.account)
        let parent = try todo.parent.flatMap { try reader.items.item(TodoContent.self, uuid: $0, in: [todo.account]) }
        let post = try todo.post.flatMap {
            try reader.items.item(PostContent.self, uuid: $0, in: reader.accounts.loggedIn().map(\.id))
        }
        let state = [
            todo.isCompleted ? "done" : "open", todo.isPending ? "not sent yet" : nil,
            try reader.permissions.isReadOnly(todo) ? "read-only" : nil,
        ]
        let facts: KeyValuePairs<String, String?> = [
            "State": state.compactMap { $0 }.joined(separator: ", "), "Starts": todo.start.map(dates.spelledOut),
            "Due": todo.due.map(dates.spelledOut),
            "Repeats": todo.recurrence.map(Repetition.words), "Priority": todo.priority.map(String.init),
            "List": todo.list,
            "Tags": todo.tags.isEmpty ? nil : todo.tags.joined(separator: ", "), "Part of": parent?.title.orUntitled,
            "Post": post?.title.orUntitled, "Link": todo.link,
        ]
        paragraphs = [Paragraph(todo.title.orUntitled, .heading), .blank] + facts.flatMap(Paragraph.fact)
        paragraphs += Paragraph.byline([account.note(onLocalFields: account.localFields(of: todo.content), of: .todo)])
        var layout = DocumentLayout()
        if !todo.notes.isEmpty {
            paragraphs += [.blank] + layout.paragraphs(of: Document(source: todo.notes, format: .text, base: nil))
        }
        let subtasks = try reader.items.subtasks(of: todo)
        if !subtasks.isEmpty { paragraphs += [.blank, Paragraph(subtasks.count.counting("subtask"), .strong)] }
        paragraphs += subtasks.map {
            Paragraph(
                [Span($0.title.orUntitled)], firstPrefix: [Span($0.isCompleted ? "[x] " : "[ ] ", .secondary)],
                continuationPrefix: [.spaces(4)])
        }
        source = post?.id
        finish(layout, address: todo.link)
    }

    func paragraphs(highlighting query: SearchQuery) -> [Paragraph] {
        guard !query.isEmpty else { return paragraphs }
        return paragraphs.map { paragraph in
            var result = paragraph
            result.spans = paragraph.spans.highlighting(query)
            return result
        }
    }

    private mutating func finish(_ layout: DocumentLayout, address: String?) {
        self.address = address
        links = layout.links
        if !links.isEmpty { paragraphs += [.blank] + layout.linkList }
    }
}
