import PosternBindings
import PosternPresentation
import PosternServices

extension ViewModel {
    /// Hands over a query's value, and again whenever it changes, for as long as the subscription is kept.
    /// Keys and the next frame wait for the first value.
    ///
    /// - Parameter transform: Turns the value into what is shown. It runs off the main actor, as the query does.
    func observe<Value: Equatable, Shown: Sendable>(
        _ query: Query<Value>, as transform: @escaping @Sendable (Value) -> Shown,
        onChange: @escaping @MainActor (Shown) -> Void
    ) -> Subscription {
        let observation = query.observe(as: transform, onChange: onChange) { [weak self] error in
            self?.showStatus(String(describing: error))
        }
        runBeforeNextFrame { await observation.waitUntilRead() }
        return Subscription(onCancel: observation.cancel)
    }

    func observe<Value: Equatable>(
        _ query: Query<Value>, onChange: @escaping @MainActor (Value) -> Void
    ) -> Subscription {
        observe(query, as: { $0 }, onChange: onChange)
    }
}
