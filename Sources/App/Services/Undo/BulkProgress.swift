import PosternModel
import PosternStore
import Synchronization

/// Connects a change to many items with the person who waits for it: it reports progress, and can be cancelled.
public final class BulkProgress: Sendable {
    /// How many items are changed between two reports. A change to no more than these is over in a moment.
    public static let step: Int = Change.sizeLimit

    private let isCancelled: Atomic<Bool> = Atomic(false)
    private let report: @Sendable (_ done: Int, _ total: Int) -> Void

    /// - Parameter report: Called on the store's thread.
    public init(report: @escaping @Sendable (_ done: Int, _ total: Int) -> Void = { _, _ in }) {
        self.report = report
    }

    /// Makes the change fail with `CancellationError`, so that none of it is committed. It is too late once the last
    /// item has been changed.
    public func cancel() { isCancelled.store(true, ordering: .relaxed) }

    /// - Parameter size: How many items an element stands for.
    func forEach<Elements: Collection>(
        _ elements: Elements, size: (Elements.Element) -> Int = { _ in 1 }, _ body: (Elements.Element) throws -> Void
    ) throws {
        let total = elements.reduce(0) { $0 + size($1) }
        var done = 0
        var reported = 0
        for element in elements {
            if isCancelled.load(ordering: .relaxed) { throw CancellationError() }
            if done >= reported + Self.step {
                report(done, total)
                reported = done
            }
            try body(element)
            done += size(element)
        }
    }

    /// Hands over the ids a step at a time.
    func forEachBatch(of ids: [ItemID], _ body: ([ItemID]) throws -> Void) throws {
        let batches = stride(from: 0, to: ids.count, by: Self.step).map { ids[$0...].prefix(Self.step) }
        try forEach(batches, size: \.count) { try body(Array($0)) }
    }
}
