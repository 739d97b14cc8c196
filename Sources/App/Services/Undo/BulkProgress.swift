import Synchronization

/// Connects a change to many items with the person who waits for it: it reports progress, and can be cancelled.
public final class BulkProgress: Sendable {
    /// How many items are changed between two reports. A change to no more than these is over in a moment.
    public static let step: Int = 200

    private let isCancelled: Atomic<Bool> = Atomic(false)
    private let report: @Sendable (_ done: Int, _ total: Int) -> Void

    /// - Parameter report: Called on the store's thread.
    public init(report: @escaping @Sendable (_ done: Int, _ total: Int) -> Void = { _, _ in }) {
        self.report = report
    }

    /// Makes the change fail with `CancellationError`, so that none of it is committed. It is too late once the last
    /// item has been changed.
    public func cancel() { isCancelled.store(true, ordering: .relaxed) }

    func forEach<Items: Collection>(_ items: Items, _ body: (Items.Element) throws -> Void) throws {
        let total = items.count
        for (done, item) in items.enumerated() {
            if isCancelled.load(ordering: .relaxed) { throw CancellationError() }
            if done > 0, done.isMultiple(of: Self.step) { report(done, total) }
            try body(item)
        }
    }
}
