import PosternBindings
import PosternPresentation
import PosternServices
import PosternWording

/// The text beside or beneath a list, read in the background for the row under the cursor. Keys do not wait for it,
/// and the last text stays until the next is there.
@MainActor
public final class DetailPane {
    @Observed public private(set) var paragraphs: [Paragraph] = []

    private weak var host: ViewModel?
    private var observation: QueryObservation?

    init(host: ViewModel) {
        self.host = host
        Subscription { [weak self] in self?.observation?.cancel() }.store(in: host.subscriptions)
    }

    /// Shows a query's value, and keeps it up to date.
    ///
    /// - Parameter layout: Runs off the main actor.
    func show<Value: Equatable>(_ query: Query<Value>, layout: @escaping @Sendable (Value) -> [Paragraph]) {
        observation?.cancel()
        let started = query.observe(
            as: layout, onChange: { [weak self] in self?.paragraphs = $0 },
            onFailure: { [weak self] in self?.paragraphs = [Paragraph(failure: $0)] })
        observation = started
        host?.run { await started.waitUntilRead() }
    }

    /// As `show`, for an item that may be gone. The pane is then empty.
    func show<Value: Equatable>(item: Query<Value?>, layout: @escaping @Sendable (Value) -> [Paragraph]) {
        show(item) { $0.map(layout) ?? [] }
    }

    func show(_ paragraphs: [Paragraph]) {
        observation?.cancel()
        self.paragraphs = paragraphs
    }
}
