import PosternBindings
import PosternModel
import PosternPresentation
import PosternStore

/// What Posts and To-dos have in common: search, marks, the preview, and the ways to other screens.
public class ListViewModel<Row: ItemRow>: ItemViewModel<Row.Content> where Row.Content: ListedContent {
    /// What a subclass wants shown.
    struct Contents {
        let listing: Listing<Row>
        /// Where a search looks.
        let searched: Listing<Row>
        let banner: [Span]
        let emptyText: String
    }

    public let section: Section
    public let list: ItemList<Row>
    public let header: WorkspaceHeader
    /// A line above the list that says what it is limited to; none if it is empty.
    @Observed public private(set) var banner: [Span] = []
    /// What an empty list says.
    @Observed public private(set) var emptyText: String = ""
    @Observed public private(set) var preview: [Paragraph] = []

    let monitor: SyncMonitor
    private let contents: @MainActor () -> Contents
    private var search: (task: Task<Void, Never>, isNew: Bool)?
    private var isSearchStale: Bool = false
    private var showsPreview: Bool = false
    /// Kept, because most actions ask for it at every key.
    private var hasSelection: Bool = false
    private var shownScope: [AccountID]

    init(
        section: Section, list: ItemList<Row>, needs: any Needs & HasSyncMonitor,
        contents: @escaping @MainActor () -> Contents
    ) {
        self.section = section
        self.list = list
        self.contents = contents
        monitor = needs.syncMonitor
        shownScope = needs.workspace.scope
        header = WorkspaceHeader(section: section, needs: needs)
        super.init(title: "Postern", needs: needs)
        list.model.selectedRow.map { $0?.id }.observe { [weak self] id in
            self?.hasSelection = id != nil
            self?.updatePreview()
        }.store(
            in: subscriptions)
        follow(.relativeDates)
    }

    public override var hasTarget: Bool { hasSelection || search?.isNew == true }
    public var canClear: Bool { !list.model.marks.isEmpty || !list.searchText.isEmpty }
    override var targetIDs: [ItemID] { list.targets }

    public func openPressed() {
        afterSearch { [self] in
            if let row = list.model.selection { onRoute?(Row.Content.route(to: row.id)) }
        }
    }

    public func sectionChosen(_ chosen: Section) {
        if chosen != section { onRoute?(.section(chosen)) }
    }

    public func searchPressed() {
        let prompt = InlinePrompt(
            label: "Search", text: list.searchText,
            placeholder: section == .posts
                ? "words, \"a phrase\", -word, is:unread, author:, tag:"
                : "words, \"a phrase\", -word, is:open, due:week, list:, tag:")
        prompt.onChange = { [weak self] in self?.search(for: $0) }
        prompt.onSubmit = { [weak self] _ in self?.afterSearch {} }
        prompt.onCancel = { [weak self] in self?.search(for: "") }
        present(prompt)
    }

    public func clearPressed() {
        if list.model.marks.isEmpty { search(for: "") } else { list.model.marks = [] }
    }

    public func markPressed() {
        list.model.toggleMark()
        list.model.move(.down)
    }

    public func markAllPressed() {
        afterSearch { [self] in
            attempt {
                list.model.marks = Set(
                    try list.found ?? workspace.store.read { try $0.listings.ids(of: contents().listing) })
            }
        }
    }

    /// The view says whether it has room for the preview, which is not made otherwise.
    public func previewShown(_ isShown: Bool) {
        guard isShown != showsPreview else { return }
        showsPreview = isShown
        updatePreview()
    }

    override func withTargets(_ action: @escaping @MainActor (Targets) throws -> Void) {
        afterSearch { super.withTargets(action) }
    }

    override func willApply() { list.model.marks = [] }

    override func reload() {
        let isSame = shownScope == workspace.scope
        shownScope = workspace.scope
        show(isSame: isSame, keepsCursor: true)
    }

    /// Shows the contents as they are now.
    ///
    /// - Parameter isSame: False when the person has asked for something else, which starts at the top.
    func show(isSame: Bool, keepsCursor: Bool = false) {
        let contents = contents()
        let isSearching = !list.query.isEmpty
        banner = isSearching ? [Span("Search ", .secondary), Span(list.searchText, .accent)] : contents.banner
        if isSearching {
            // Until the new results come, the old ones are shown as they are now.
            if let found = list.found, isSame || keepsCursor {
                list.show(contents.searched, found: found, from: workspace.store, isSame: isSame, keepsCursor: true)
            }
            startSearch(in: contents.searched, isSame: isSame && list.found != nil)
        } else {
            search?.task.cancel()
            search = nil
            emptyText = contents.emptyText
            list.show(contents.listing, found: nil, from: workspace.store, isSame: isSame, keepsCursor: keepsCursor)
        }
        updatePreview()
    }

    private func search(for text: String) {
        let earlier = list.query
        list.searchText = text
        show(isSame: list.query == earlier, keepsCursor: list.query.isEmpty)
    }

    private func startSearch(in listing: Listing<Row>, isSame: Bool) {
        // A stream of changes, as from a sync, must not keep cancelling the search that is under way.
        if isSame, search != nil {
            isSearchStale = true
            return
        }
        search?.task.cancel()
        isSearchStale = false
        let task = run { [weak self, store = workspace.store, query = list.query, dates] in
            defer { if !Task.isCancelled { self?.searchEnded() } }
            try Task.checkCancellation()
            var ids = try await store.readInBackground {
                try $0.search.ids(matching: query, in: listing, now: dates.now, zone: dates.zone)
            }
            guard let self, !Task.isCancelled else { return }
            // Reading a post takes it out of is:unread, but not from under the cursor.
            if isSame, let row = list.model.selection, !ids.contains(row.id),
                try store.read({ try $0.listings.row(of: listing, id: row.id) }) != nil
            {
                let followers = (list.found ?? []).drop { $0 != row.id }.prefix(20)
                ids.insert(row.id, at: followers.compactMap(ids.firstIndex).first ?? ids.count)
            }
            emptyText = "Nothing matches. Press \(needs.key(.clear)) to clear the search."
            list.show(listing, found: ids, from: store, isSame: isSame)
            updatePreview()
        }
        search = (task, !isSame)
    }

    private func searchEnded() {
        search = nil
        if isSearchStale { startSearch(in: contents().searched, isSame: true) }
    }

    /// A key typed ahead of the results is meant for them, not for the rows that they replace.
    private func afterSearch(_ action: @escaping @MainActor () -> Void) {
        guard let search, search.isNew else { return action() }
        run(isBrief: true) {
            await search.task.value
            if !Task.isCancelled, !search.task.isCancelled { action() }
        }
    }

    private func updatePreview() {
        guard showsPreview else { return }
        attempt {
            preview = try workspace.store.read { reader in
                guard let row = list.model.selection,
                    let item = try reader.items.item(Row.Content.self, row.id, in: workspace.reach)
                else { return [] }
                return try Row.Content.page(of: item.with(item.content.excerpt), dates: dates, reader: reader)
                    .paragraphs(highlighting: list.query)
            }
        }
    }
}
