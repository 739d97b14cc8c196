import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// What Posts and To-dos have in common: a window of rows that follows the store, a search, and marks.
@MainActor
public final class ListBrowser<Row: ItemRow>: ItemTargets {
    public typealias Needs = HasWorkspace & HasKeyMap

    /// What the list's view model wants shown.
    struct Contents {
        let listing: ItemListing<Row>
        /// Where a search looks.
        let searched: ItemListing<Row>
        let banner: [Span]
        let emptyText: String
    }

    /// What stays when the list is shown again.
    private enum Keeping {
        case nothing, cursor, cursorAndMarks
    }

    public let state: ListState<Row>
    /// A line above the list that says what it is limited to; none if it is empty.
    @Observed public private(set) var banner: [Span] = []
    /// What an empty list says.
    @Observed public private(set) var emptyText: String = ""
    /// Goes up whenever the list is shown again, since equal rows may then be worded differently.
    @Observed public private(set) var revision: Int = 0

    /// Called when the person has changed the search.
    var onSearchEdited: @MainActor (String) -> Void = { _ in }

    private weak var host: ViewModel?
    private let needs: any Needs
    private let searchHint: String
    private let contents: @MainActor () -> Contents
    private let search: ListSearch<Row>
    private var storeChanges: Subscription?

    /// - Parameter contents: Asked again whenever the list is shown.
    init(
        _ state: ListState<Row>, host: ViewModel, searchHint: String, needs: any Needs,
        contents: @escaping @MainActor () -> Contents
    ) {
        self.state = state
        self.host = host
        self.searchHint = searchHint
        self.needs = needs
        self.contents = contents
        search = ListSearch(host: host)
        search.onResults = { [weak self] in self?.show($0) }
        needs.workspace.scope.observe { [weak self] _ in self?.reload() }.store(in: host.subscriptions)
        Subscription { [weak self] in self?.storeChanges = nil }.store(in: host.subscriptions)
    }

    public var model: ListModel<Row> { state.model }
    public var hasTarget: Bool { !model.window.rows.isEmpty || search.isAwaitingNewResults }
    public var hasSearch: Bool { !state.query.isEmpty }
    public var canClear: Bool { !model.marks.isEmpty || !state.searchText.isEmpty }

    public func searchPressed() {
        SearchPrompt(searching: contents().searched, host: host).present(
            text: state.searchText, placeholder: searchHint, onChange: { [weak self] in self?.searchChanged(to: $0) },
            // With nothing to do afterwards, this makes the next keys wait for the results.
            onSubmit: { [weak self] in self?.search.afterResults {} })
    }

    public func clearPressed() {
        if model.marks.isEmpty {
            searchChanged(to: "")
        } else {
            model.marks = []
        }
    }

    public func markPressed() {
        model.toggleMark()
        model.move(.down)
    }

    public func markAllPressed() { withAllIDs { [model] in model.marks = $0 } }

    /// Calls `action` with every item of the list, or every result of its search.
    func withAllIDs(_ action: @escaping @MainActor (Set<ItemID>) async throws -> Void) {
        search.afterResults { [self] in
            host?.run(isBrief: true) { [self] in
                if let results = state.results { return try await action(Set(results)) }
                try await action(contents().listing.allIDs())
            }
        }
    }

    /// Shows the contents as they are now. The cursor stays on its item.
    func reload() {
        let accounts = needs.workspace.scope.value.visible
        // Marks must not stay on the items of an account that is out of sight.
        let keeping: Keeping = state.accounts == accounts ? .cursorAndMarks : .cursor
        state.accounts = accounts
        // Every listing of one kind reads the same tables, so this also serves for another view, order or search.
        storeChanges = contents().listing.observeNextChange { [weak self] in self?.reload() }
        show(keeping: keeping)
    }

    /// Draws the same rows again, because something else that their wording depends on has changed.
    func redraw() { revision += 1 }

    /// Shows contents that the person has just asked for, from the top.
    func showFromTop() { show(keeping: .nothing) }

    /// Shows a place that the person has just chosen, narrowed by a search unless that is empty.
    func showFromTop(searchingFor text: String) {
        state.searchText = text
        state.results = nil
        showFromTop()
    }

    /// Calls `action` with the row under the cursor, once any search has put its results there.
    func withSelectedRow(_ action: @escaping @MainActor (Row) -> Void) {
        search.afterResults { [model] in
            if let row = model.selection { action(row) }
        }
    }

    func withTargetIDs(_ action: @escaping @MainActor (Set<ItemID>) -> Void) {
        search.afterResults { [model] in
            action(model.marks.isEmpty ? Set(model.selection.map { [$0.id] } ?? []) : model.marks)
        }
    }

    func didApplyAction(to ids: [ItemID]) { model.marks = [] }

    private func searchChanged(to text: String) {
        let earlier = state.query
        state.searchText = text
        onSearchEdited(text)
        if state.query == earlier {
            show(keeping: .cursorAndMarks)
        } else {
            show(keeping: state.query.isEmpty ? .cursor : .nothing)
        }
    }

    private func show(keeping: Keeping) {
        let contents = contents()
        state.listing = state.query.isEmpty ? contents.listing : contents.searched
        revision += 1
        guard !state.query.isEmpty else {
            search.cancel()
            state.results = nil
            banner = contents.banner
            emptyText = contents.emptyText
            let isNearEnd = model.window.offset > model.window.count / 2
            return replaceRows(with: contents.listing.source(isNearEnd: isNearEnd), keeping: keeping)
        }

        banner = [Span("Search ", .secondary), Span(state.searchText, .accent)]
        // Until the new results come, the old ones are shown as they are now.
        if let results = state.results, keeping != .nothing {
            replaceRows(with: contents.searched.source(of: results), keeping: keeping)
        }
        search.start(state.query, in: contents.searched, isRepeat: keeping == .cursorAndMarks && state.results != nil)
    }

    private func show(_ found: ListSearch<Row>.Results) {
        let ids = found.isRepeat ? keepingCursorRow(in: found) : found.ids
        state.results = ids
        emptyText = "Nothing matches. Press \(needs.keyMap.name(of: .clear)) to clear the search."
        replaceRows(with: found.listing.source(of: ids), keeping: found.isRepeat ? .cursorAndMarks : .nothing)
    }

    /// Reading a post takes it out of `is:unread`, but it should not vanish from under the cursor.
    private func keepingCursorRow(in found: ListSearch<Row>.Results) -> [ItemID] {
        guard let current = model.selection?.id, !found.ids.contains(current) else { return found.ids }
        let followers = (state.results ?? []).drop { $0 != current }.prefix(20)
        var ids = found.ids
        ids.insert(current, at: followers.lazy.compactMap(found.ids.firstIndex).first ?? ids.count)
        return ids
    }

    private func replaceRows(with source: any ListSource<Row>, keeping: Keeping) {
        let marks = model.marks
        if keeping == .cursorAndMarks, state.results == nil, model.selection?.isCompleted == false {
            // A to-do that is ticked goes to the end of the list, and the cursor should not go with it.
            model.replaceSource(source, preferring: { !$0.isCompleted })
        } else {
            model.replaceSource(source, keepingSelection: keeping != .nothing)
        }
        if keeping == .cursorAndMarks { model.marks = marks }
        if let item = state.restoredItem.take() { model.select(item) }
    }
}
