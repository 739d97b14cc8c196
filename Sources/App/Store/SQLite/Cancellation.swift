import Synchronization

/// Tells a query on another thread that nobody wants its answer any more.
final class Cancellation: Sendable {
    private let flag: Atomic<Bool> = Atomic(false)

    var isSet: Bool { flag.load(ordering: .relaxed) }

    func set() { flag.store(true, ordering: .relaxed) }
}
