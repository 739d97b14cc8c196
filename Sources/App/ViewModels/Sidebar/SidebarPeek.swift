import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// What stands in for the list while the sidebar's cursor is on the trash or on comments, which have screens of their
/// own: the start of what they hold.
@MainActor
public final class SidebarPeek {
    public typealias Needs = HasWorkspace & HasTrash & HasComments

    private nonisolated static let limit: Int = 100

    @Observed public private(set) var isShown: Bool = false
    public let pane: DetailPane

    private let needs: any Needs

    init(host: ViewModel, needs: any Needs) {
        self.needs = needs
        pane = DetailPane(host: host)
    }

    func show(_ place: Place?) {
        pane.show([])
        switch place {
        case .trash:
            isShown = true
            pane.show(needs.trash.entries(in: needs.workspace.scope.value.visible, limit: Self.limit)) { entries in
                Self.page(
                    entries.map { ($0.label.orUntitled, $0.reason.summary) }, empty: "The trash is empty.",
                    advice: "Open the trash to read these, or to restore them.")
            }
        case .comments(let account):
            isShown = true
            pane.show(needs.comments.inbox(in: [account], limit: Self.limit)) { comments in
                Self.page(
                    comments.map { ($0.comment.content.summary, $0.post?.title ?? "") },
                    empty: "No comment is waiting.", advice: "Open the comments to read and moderate them.")
            }
        case .posts, .todos, .search, .group, nil:
            isShown = false
        }
    }

    private nonisolated static func page(_ rows: [(text: String, detail: String)], empty: String, advice: String)
        -> [Paragraph]
    {
        guard !rows.isEmpty else { return [Paragraph(empty, .secondary)] }
        let lines = rows.map { Paragraph([Span($0.text), .spaces(2), Span($0.detail, .secondary)]) }
        return [Paragraph(advice, .secondary), .blank] + lines
    }
}
