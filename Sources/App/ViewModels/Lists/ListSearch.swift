import PosternModel
import PosternPresentation
import PosternServices

/// Runs a list's searches in the background, one at a time.
@MainActor
final class ListSearch<Row: ItemRow> {
    struct Results {
        let ids: [ItemID]
        let listing: ItemListing<Row>
        /// Whether this is the search that is on screen already, made again because items have changed.
        let isRepeat: Bool
    }

    var onResults: @MainActor (Results) -> Void = { _ in }

    private weak var host: ViewModel?
    private var running: (task: Task<Void, Never>, isRepeat: Bool)?
    private var next: (query: SearchQuery, listing: ItemListing<Row>)?

    init(host: ViewModel) {
        self.host = host
    }

    /// Whether the rows on screen are about to be replaced by others.
    var isAwaitingNewResults: Bool { running?.isRepeat == false }

    func start(_ query: SearchQuery, in listing: ItemListing<Row>, isRepeat: Bool) {
        // A stream of changes, as from a sync, must not keep cancelling the search that is under way.
        if isRepeat, running != nil {
            next = (query, listing)
            return
        }
        cancel()
        let task = host?.run { [weak self] in
            defer {
                if !Task.isCancelled { self?.searchEnded() }
            }
            let ids = try await listing.search(query)
            try Task.checkCancellation()
            self?.onResults(Results(ids: ids, listing: listing, isRepeat: isRepeat))
        }
        running = task.map { ($0, isRepeat) }
    }

    func cancel() {
        running?.task.cancel()
        running = nil
        next = nil
    }

    /// A key typed ahead of the results is meant for them, not for the rows that they replace.
    func afterResults(_ action: @escaping @MainActor () -> Void) {
        guard let search = running?.task, isAwaitingNewResults else { return action() }
        host?.run(isBrief: true) {
            await search.value
            if !Task.isCancelled, !search.isCancelled { action() }
        }
    }

    private func searchEnded() {
        running = nil
        if let next { start(next.query, in: next.listing, isRepeat: true) }
    }
}
