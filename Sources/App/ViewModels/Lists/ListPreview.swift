import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The item under a list's cursor, for the pane beside the list. Nothing is read while the pane is hidden.
@MainActor
public final class ListPreview {
    /// What decides the page: the item, and the search whose matches are picked out.
    private struct Subject: Equatable {
        let id: ItemID?
        let search: SearchQuery
    }

    public let pane: DetailPane
    /// False once the person has turned the preview off.
    public let isWanted: Observable<Bool>

    private let subject: Observable<Subject>
    private let showItem: @MainActor (ItemID, SearchQuery) -> Void
    private weak var host: ViewModel?
    private let settings: Settings
    private var hasRoom: Bool = false

    /// - Parameters:
    ///   - detail: The query for an item.
    ///   - layout: Makes the function that lays an item out, with a search's matches picked out.
    init<Row, Detail: Equatable>(
        of browser: ListBrowser<Row>, host: ViewModel, settings: Settings,
        detail: @escaping @MainActor (ItemID) -> Query<Detail?>,
        layout: @escaping @MainActor (SearchQuery) -> @Sendable (Detail) -> Page
    ) {
        self.host = host
        self.settings = settings
        pane = DetailPane(host: host)
        isWanted = settings.observable(.showsPreview)
        subject = browser.model.selectedRow.combine(browser.$revision) { [state = browser.state] row, _ in
            Subject(id: row?.id, search: state.query)
        }
        showItem = { [pane] id, search in
            let page = layout(search)
            pane.show(item: detail(id)) { page($0).paragraphs }
        }
        subject.observeChanges { [weak self] _ in self?.update() }.store(in: host.subscriptions)
        isWanted.observeChanges { [weak self] _ in self?.update() }.store(in: host.subscriptions)
    }

    public var isShown: Bool { hasRoom && isWanted.value }

    public func togglePressed() {
        settings[.showsPreview].toggle()
        host?.showStatus(isWanted.value ? "The preview shows in a wide window." : "The preview is off.")
    }

    /// The view says whether it has room for the pane.
    public func visibilityChanged(to hasRoom: Bool) {
        guard hasRoom != self.hasRoom else { return }
        self.hasRoom = hasRoom
        update()
    }

    private func update() {
        if isShown, let id = subject.value.id {
            showItem(id, subject.value.search)
        } else {
            pane.show([])
        }
    }
}
