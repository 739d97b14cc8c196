/// A value that can be read and watched, but not set.
///
/// Observers are called synchronously and in the order they subscribed. Setting an equal value calls nobody.
/// When an observer sets the value again, those not yet called see only the newer one, so nobody is handed a stale value.
@MainActor
public class Observable<Value: Equatable> {
    private var storage: Value
    private var revision = 0
    private var registrations: [Registration] = []
    private var isNotifying = false

    /// Keeps a derived observable attached to those it is computed from.
    var upstream: [Subscription] = []

    /// Makes an observable that always holds `value`.
    public init(_ value: Value) {
        storage = value
    }

    /// The current value.
    public var value: Value { storage }

    /// Calls `handler` with the current value, and again after each change until the subscription is released.
    public func observe(_ handler: @escaping @MainActor (Value) -> Void) -> Subscription {
        let subscription = observeChanges(handler)
        if isNotifying {
            handler(storage)
        } else {
            notifyObservers { handler(storage) }
        }
        return subscription
    }

    /// As ``observe(_:)``, but without the call for the current value.
    public func observeChanges(_ handler: @escaping @MainActor (Value) -> Void) -> Subscription {
        let observer = Observer(seenRevision: revision) { [unowned self] in handler(storage) }
        Registration.forgetEnded(in: &registrations)
        registrations.append(Registration(observer: observer))
        return Subscription(retaining: [self, observer])
    }

    func publish(_ newValue: Value) {
        guard newValue != storage else { return }
        storage = newValue
        revision += 1
        if !isNotifying { notifyObservers() }
    }

    /// Runs `first`, then calls observers until all have seen the latest revision. No handler is ever re-entered.
    private func notifyObservers(after first: () -> Void = {}) {
        isNotifying = true
        defer { isNotifying = false }
        first()
        var deliveredRevision: Int
        repeat {
            deliveredRevision = revision
            for registration in registrations {
                guard let observer = registration.observer, observer.seenRevision != revision else { continue }
                observer.seenRevision = revision
                observer.handler()
            }
        } while deliveredRevision != revision
    }
}

/// Not nested in `Observable`, where it would be generic and so slower to make. Every frame makes some.
private final class Observer {
    let handler: @MainActor () -> Void
    var seenRevision: Int

    init(seenRevision: Int, handler: @escaping @MainActor () -> Void) {
        self.seenRevision = seenRevision
        self.handler = handler
    }
}

/// The subscription owns the observer, which is why releasing it is enough to end the calls.
private struct Registration {
    weak var observer: Observer?

    static func forgetEnded(in registrations: inout [Registration]) { registrations.removeAll { $0.observer == nil } }
}
