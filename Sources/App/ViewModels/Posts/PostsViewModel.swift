import PosternEditing
import PosternModel
import PosternPresentation
import PosternStore

public final class PostsViewModel: ListViewModel<PostRow> {
    /// Whether this is the list of one author, rather than the Posts tab.
    public let isByAuthor: Bool

    /// Made once for all rows. Midnight and a change of setting both bring a reload.
    private lazy var rowDates: DateWording = dates

    /// - Parameter writer: Limits the list to one author's posts.
    public init(list: ItemList<PostRow>, by writer: Writer? = nil, needs: any Needs & HasSyncMonitor) {
        isByAuthor = writer != nil
        super.init(section: .posts, list: list, needs: needs) {
            if let writer {
                let listing = Listing.posts(
                    by: writer.author, in: needs.workspace.reach.filter { $0 == writer.account })
                return Contents(
                    listing: listing, searched: listing, banner: [], emptyText: "No posts by \(writer.author.name).")
            }
            let order = needs.settings[.postOrder]
            let listing = Listing.posts(in: needs.workspace.scope, order: order)
            let next = needs.syncMonitor.hasServers ? "\(needs.key(.sync)) to sync" : "run postern import FILE"
            return Contents(
                listing: listing, searched: listing, banner: order == .newest ? [] : [Span(order.title, .secondary)],
                emptyText: "No posts yet. Press \(needs.key(.new)) to write one, or \(next).")
        }
        if let writer { title = "Posts by \(writer.author.name)" }
    }

    public func line(for row: PostRow) -> PostLine { PostLine(row: row, dates: rowDates, query: list.query) }

    override func reload() {
        rowDates = dates
        super.reload()
    }

    public var canAdd: Bool { workspace.state.accounts.contains { $0.accepts(.post) } }

    public func newPressed() {
        attempt {
            let account = try workspace.destination(for: .post)
            onRoute?(.editor(Draft(of: PostContent.draft(by: account, at: dates.now), in: account.id)))
        }
    }

    public func sortPressed() {
        let options: [PickerOption<@MainActor () -> Void>] = PostOrder.allCases.map { order in
            PickerOption(order.title) { [weak self] in
                self?.needs.settings[.postOrder] = order
                self?.show(isSame: false)
            }
        }
        choose(
            "Sort", among: options, selectedIndex: PostOrder.allCases.firstIndex(of: needs.settings[.postOrder]) ?? 0)
    }
}

extension PostOrder {
    fileprivate var title: String {
        switch self {
        case .newest: "Newest first"
        case .oldest: "Oldest first"
        case .title: "By title"
        }
    }
}
