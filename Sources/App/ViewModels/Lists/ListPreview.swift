import PosternBindings
import PosternModel
import PosternPresentation
import PosternServices
import PosternWording

/// The item under a list's cursor, for the pane beside the list. Nothing is read while the pane is hidden.
@MainActor
public final class ListPreview {
    /// Starts observing an item's page, with a search's matches picked out.
    private typealias Observe = @MainActor (ItemID, SearchQuery) -> QueryObservation?

    /// What decides the page: the item, and the search whose matches are picked out.
    private struct Subject: Equatable {
        let id: ItemID?
        let search: SearchQuery
    }

    @Observed public private(set) var paragraphs: [Paragraph] = []

    private weak var host: ViewModel?
    private let subject: Observable<Subject>
    private var observe: Observe = { _, _ in nil }
    private var isShown: Bool = false
    private var observation: QueryObservation?

    /// - Parameters:
    ///   - detail: The query for an item.
    ///   - layout: Makes the function that lays an item out, with a search's matches picked out.
    init<Row, Detail: Equatable>(
        of browser: ListBrowser<Row>, host: ViewModel, detail: @escaping @MainActor (ItemID) -> Query<Detail?>,
        layout: @escaping @MainActor (SearchQuery) -> @Sendable (Detail) -> Page
    ) {
        self.host = host
        subject = browser.model.selectedRow.combine(browser.$revision) { [state = browser.state] row, _ in
            Subject(id: row?.id, search: state.query)
        }
        observe = { [weak self] id, search in
            let page = layout(search)
            return detail(id).observe(
                as: { $0.map(page)?.paragraphs ?? [] }, onChange: { self?.paragraphs = $0 },
                onFailure: { self?.paragraphs = [Paragraph(failure: $0)] })
        }
        subject.observeChanges { [weak self] _ in self?.update() }.store(in: host.subscriptions)
        Subscription { [weak self] in self?.observation?.cancel() }.store(in: host.subscriptions)
    }

    /// The view says whether it has room for the pane.
    public func visibilityChanged(to isShown: Bool) {
        guard isShown != self.isShown else { return }
        self.isShown = isShown
        update()
    }

    private func update() {
        observation?.cancel()
        guard isShown, let id = subject.value.id else {
            paragraphs = []
            return
        }
        // Keys do not wait for the preview. The last one stays until the next has been read.
        observation = observe(id, subject.value.search)
        host?.run { [observation] in await observation?.waitUntilRead() }
    }
}
