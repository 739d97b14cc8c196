/// Keeps an observer or a binding alive. Releasing it has the same effect as ``cancel()``.
@MainActor
public final class Subscription {
    private var retained: [AnyObject]

    package init(retaining objects: [AnyObject]) {
        retained = objects
    }

    /// Ends the subscription, even from inside a notification.
    public func cancel() {
        retained = []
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
