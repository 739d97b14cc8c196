import PosternBindings
import PosternPresentation

/// Where a view model says that the person wants to go. Its coordinator listens, and decides how to get there.
@MainActor
public final class Routes<Route: Equatable> {
    fileprivate var handler: (@MainActor (Route) -> Void)?

    func send(_ route: Route) {
        handler?(route)
    }
}

/// A view model with routes of its own.
@MainActor
public protocol Routing: ViewModel {
    associatedtype Route: Equatable

    var routes: Routes<Route> { get }
}

extension Routing {
    /// Calls `handler` with each route until the view model is closed, so that late work cannot navigate.
    public func onRoute(_ handler: @escaping @MainActor (Route) -> Void) {
        routes.handler = handler
        Subscription { [routes] in routes.handler = nil }.store(in: subscriptions)
    }
}
