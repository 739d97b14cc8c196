import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The places of Posts or of To-dos. Moving among them changes what the list shows.
@MainActor
public final class Sidebar {
    public typealias Needs = HasPlaces & HasWorkspace & SidebarPeek.Needs

    public let model: SidebarModel<Place>
    public let peek: SidebarPeek
    /// Names the place, for a window that is too narrow to show the sidebar.
    @Observed public private(set) var heading: [Span] = []
    /// Why the feed that the list shows is not being fetched as usual.
    @Observed public private(set) var remark: [Span] = []

    private let section: Section
    private weak var host: (any SidebarHost)?
    private let needs: any Needs
    private var overview: PlaceOverview = PlaceOverview()
    private var observation: Subscription?

    init(section: Section, host: any SidebarHost, needs: any Needs) {
        self.section = section
        self.host = host
        self.needs = needs
        let tab = needs.places.navigation.state[section.kind]
        model = SidebarModel(selection: tab.place, folded: tab.folded)
        peek = SidebarPeek(host: host, needs: needs)
        needs.places.navigation.state.front = section.kind

        model.onMove = { [weak self] in self?.show($0) }
        model.$selection.observeChanges { [peek] in peek.show($0) }.store(in: host.subscriptions)
        model.$folded.observeChanges { needs.places.navigation.state[section.kind].folded = $0 }
            .store(in: host.subscriptions)
        // The list goes on showing its place while the cursor is on an entry that is not a list.
        model.$isFocused.observeChanges { [weak self] isFocused in
            if let self, !isFocused { model.select(place) }
        }.store(in: host.subscriptions)
        needs.workspace.scope.observe { [weak self] in self?.observeOverview(in: $0.visible) }
            .store(in: host.subscriptions)
        Subscription { [weak self] in self?.observation = nil }.store(in: host.subscriptions)
    }

    public var searches: SavedSearchActions {
        SavedSearchActions(sidebar: self, kind: section.kind, host: host, needs: needs)
    }

    /// What the list shows.
    public private(set) var place: Place {
        get { needs.places.navigation.state[section.kind].place }
        set { needs.places.navigation.state[section.kind].place = newValue }
    }

    public var selectedSearch: SavedSearch? { model.selection.flatMap(search) }
    public var isOnSavedSearch: Bool { selectedSearch != nil }

    var selectedFeed: Feed? { model.selection.flatMap(feed) }
    /// Whether the list shows a saved search that mutes.
    var showsMuted: Bool { search(at: place)?.mutes == true }
    /// What the place is called.
    var title: String { model.title(of: place) ?? "" }

    /// From a feed, goes to the next feed that has something unread, and from a folder to the next such folder.
    func goToNextUnread() -> Bool {
        let entries = model.items.filter { entry in
            switch (entry.id, place) {
            case (.posts(.feed, _), .posts(.feed, _)), (.posts(.folder, _), .posts(.folder, _)): true
            default: false
            }
        }
        guard let current = entries.firstIndex(where: { $0.id == place }),
            let next = (entries[(current + 1)...] + entries[..<current]).first(where: { $0.count > 0 })
        else { return false }
        show(next.id)
        return true
    }

    /// Shows a place afresh, if the sidebar has it.
    func go(to chosen: Place) {
        if model.contains(chosen) { show(chosen) }
    }

    public func openPressed() {
        switch model.selectedRow?.id {
        case .group: model.toggleFold()
        case .trash: host?.go(.trash)
        case .comments(let account): host?.go(.moderation(in: account))
        case .posts, .todos, .search, nil: model.isFocused = false
        }
    }

    /// Offers every list by name, to be narrowed down by typing.
    public func findPressed() {
        let entries = model.items.filter(\.id.isList)
        let options = entries.map { entry in
            Choices.Option(title: entry.title, detail: site(of: entry.id) ?? "") { [model] in
                model.move(to: entry.id)
                model.isFocused = false
            }
        }
        host?.choices.offer("Go to", options: options, selectedIndex: entries.firstIndex { $0.id == place } ?? 0)
    }

    public func nextPressed() { step(by: 1) }

    public func previousPressed() { step(by: -1) }

    /// A saved search that is changed or cleared has become a search of everything.
    func searchWasEdited(to text: String) {
        guard let search = search(at: place), search.query != text else { return }
        setPlace(.all(section.kind))
    }

    private func step(by distance: Int) {
        let places = model.items.map(\.id).filter(\.isList)
        guard let current = places.firstIndex(of: place) else { return }
        model.move(to: places[(current + distance + places.count) % places.count])
    }

    private func show(_ chosen: Place) {
        guard chosen.isList else { return }
        setPlace(chosen)
        host?.placeChanged(search: search(at: chosen)?.query ?? "")
    }

    private func setPlace(_ chosen: Place) {
        place = chosen
        model.select(chosen)
        updateHeading()
    }

    private func observeOverview(in accounts: [AccountID]) {
        var isFirst = true
        observation = host?.observe(needs.places.overview(of: section.kind, in: accounts)) { [weak self] overview in
            self?.show(overview, isFirst: isFirst)
            isFirst = false
        }
    }

    /// - Parameter isFirst: Whether the place may be left from another run, or from an account now out of sight.
    private func show(_ overview: PlaceOverview, isFirst: Bool) {
        self.overview = overview
        model.show(overview.entries(for: section, keeping: isFirst ? nil : place))
        if !model.contains(place) {
            show(.all(section.kind))
        } else if isFirst, let search = search(at: place), host?.searchText != search.query {
            show(place)
        }
        updateHeading()
    }

    private func updateHeading() {
        remark = feed(at: place)?.stateReason.map { [Span($0, TextStyle(.warning))] } ?? []
        let hasHeading = place != .posts(.all)
        heading = hasHeading ? [Span(site(of: place).map { $0 + " › " } ?? "", .secondary), Span(title, .heading)] : []
    }

    func search(at place: Place) -> SavedSearch? { overview.searches.first { place == .search($0.name) } }

    private func feed(at place: Place) -> Feed? {
        guard case .posts(.feed(let uuid), _) = place else { return nil }
        return overview.feed(uuid: uuid)
    }

    /// The site that an entry stands beneath.
    private func site(of place: Place) -> String? {
        guard case .posts(let filter, let account?) = place, filter != .all else { return nil }
        return overview.sites.first { $0.id == account }.map { $0.site ?? $0.name }
    }
}

/// The view model of the list beside a sidebar.
@MainActor
protocol SidebarHost: ViewModel {
    var choices: Choices { get }
    /// The search that the list shows.
    var searchText: String { get }

    func go(_ route: WorkspaceRoute)
    /// Shows the sidebar's place from the top, narrowed by a search unless that is empty.
    func placeChanged(search: String)
}
