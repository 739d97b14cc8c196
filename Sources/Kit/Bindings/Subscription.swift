/// Keeps an observer or a binding alive. Releasing it has the same effect as ``cancel()``.
@MainActor
public final class Subscription {
    private var retained: [AnyObject]

    package init(retaining objects: [AnyObject]) {
        retained = objects
    }

    /// A subscription to something of your own, such as a timer. `onCancel` is called once, when it ends.
    public convenience init(onCancel: @escaping @MainActor () -> Void) {
        self.init(retaining: [CancelHandler(onCancel)])
    }

    /// Ends the subscription, even from inside a notification.
    public func cancel() {
        // The objects are released only after the property is set, since a handler may cancel again.
        let released = retained
        retained = []
        withExtendedLifetime(released) {}
    }

    /// Makes the subscription last as long as `bag`.
    public func store(in bag: SubscriptionBag) {
        bag.subscriptions.append(self)
    }
}

/// Holds subscriptions that share an owner, and ends them when the owner goes.
@MainActor
public final class SubscriptionBag {
    fileprivate var subscriptions: [Subscription] = []

    public init() {}

    /// Releases every subscription in the bag.
    public func removeAll() {
        subscriptions = []
    }
}

/// Calls a closure when it is released.
@MainActor
private final class CancelHandler {
    private let handler: @MainActor () -> Void

    init(_ handler: @escaping @MainActor () -> Void) {
        self.handler = handler
    }

    isolated deinit {
        handler()
    }
}
