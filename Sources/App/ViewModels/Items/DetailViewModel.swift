import PosternBindings
import PosternModel
import PosternPresentation
import PosternStore
import PosternSystem

/// One item, kept up to date while it is on screen.
public final class DetailViewModel<Content: ListedContent>: ItemViewModel<Content> {
    @Observed public private(set) var id: ItemID
    @Observed public private(set) var paragraphs: [Paragraph] = []
    /// The name of the item's account.
    @Observed public private(set) var place: String = ""
    /// Finds the item before or after one, in the list that it was opened from.
    public var neighbor: (@MainActor (ItemID, Movement) -> ItemID?)?

    /// Nil once the item has gone.
    private(set) var item: Item<Content>?
    private(set) var page: ItemPage = ItemPage(notice: "")
    private var isReadOnly: Bool = false
    private let query: SearchQuery
    private let desktop: Desktop

    /// - Parameter query: The search that led here, whose matches are picked out.
    public init(id: ItemID, query: SearchQuery = SearchQuery(""), needs: any Needs & HasDesktop) {
        _id = Observed(wrappedValue: id)
        self.query = query
        desktop = needs.desktop
        super.init(title: Content.kind == .post ? "Post" : "To-do", needs: needs)
        markRead()
    }

    public override var hasTarget: Bool { item != nil }
    public override var isWritable: Bool { !isReadOnly }
    public var hasLinks: Bool { !page.links.isEmpty || page.address != nil }
    public var hasSource: Bool { page.source != nil }
    override var targetIDs: [ItemID] { [id] }

    public func step(_ movement: Movement) {
        guard let next = neighbor?(id, movement) else {
            return showStatus("This is the \(movement == .up ? "first" : "last") \(Content.kind.noun).")
        }
        id = next
        reload()
        markRead()
    }

    public func openLinkPressed() {
        chooseLink("Open a link") { [weak self] link in
            self?.attempt {
                try self?.desktop.open(link)
                self?.showStatus("Opening \(link)")
            }
        }
    }

    public func copyLinkPressed() {
        chooseLink("Copy a link") { [weak self] link in
            self?.onRoute?(.copy(link))
            self?.showStatus("Copied \(link)")
        }
    }

    public func openSourcePressed() {
        if let post = page.source { onRoute?(.post(post)) }
    }

    override func didRemove(_ remark: String) { onRoute?(.back(remark)) }

    override func reload() {
        attempt {
            (item, page) = try workspace.store.read { reader in
                guard let item = try reader.items.item(Content.self, id, in: workspace.reach) else {
                    return (nil, ItemPage(notice: "This \(Content.kind.noun) has been deleted or moved."))
                }
                return (item, try Content.page(of: item, dates: dates, reader: reader))
            }
            isReadOnly =
                try item.map { item in try workspace.store.read { try $0.permissions.isReadOnly(item) } } ?? false
            paragraphs = page.paragraphs(highlighting: query)
            place = item.flatMap { workspace.account($0.account)?.name } ?? ""
        }
    }

    /// Reading is no step of undo.
    private func markRead() {
        guard let post = item as? Post, post.isUnread, needs.settings[.marksReadOnOpening] else { return }
        run { [workspace] in
            try await workspace.write { try $0.items.change(PostContent.self, post.id) { $0.isUnread = false } }
        }
    }

    /// Even one link is shown first, since a link's text need not say where it leads.
    private func chooseLink(_ title: String, action: @escaping @MainActor (String) -> Void) {
        let numbered = page.links.enumerated().map { ("[\($0 + 1)] \($1)", $1) }
        let own = page.address.map { [("This \(Content.kind.noun): \($0)", $0)] } ?? []
        choose(title, among: (numbered + own).map { label, link in PickerOption(label) { action(link) } })
    }
}

extension DetailViewModel<PostContent> {
    public func replyPressed() {
        guard let post = item, let account = workspace.account(post.account) else { return }
        attempt {
            guard account.accepts(.comment) else { throw StoreError.readOnly(account: account.name, kind: .comment) }
            func reply(to comment: Comment?) -> @MainActor () -> Void {
                { [weak self] in
                    self?.onRoute?(
                        .editor(
                            Draft(
                                of: CommentContent.reply(toPost: post.uuid, comment: comment?.uuid, by: account),
                                in: account.id)))
                }
            }
            let comments = try workspace.store.read { try $0.items.comments(on: post) }.threaded.map(\.comment)
            guard !comments.isEmpty else { return reply(to: nil)() }
            choose(
                "Reply to",
                among: [PickerOption("The post", value: reply(to: nil))]
                    + comments.map { PickerOption($0.content.summary, detail: $0.author ?? "", value: reply(to: $0)) })
        }
    }

    public func commentsPressed() { onRoute?(.comments(on: id)) }
}
