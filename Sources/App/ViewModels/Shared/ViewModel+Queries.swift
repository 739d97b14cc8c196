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
        let frameDelay = delayNextFrame()
        let observation = query.observe(as: transform) { shown in
            onChange(shown)
            frameDelay.cancel()
        } onFailure: { [weak self] error in
            self?.showStatus(String(describing: error))
            frameDelay.cancel()
        }
        run(isBrief: true) { await observation.waitUntilRead() }
        return Subscription {
            observation.cancel()
            frameDelay.cancel()
        }
    }

    func observe<Value: Equatable>(
        _ query: Query<Value>, onChange: @escaping @MainActor (Value) -> Void
    ) -> Subscription {
        observe(query, as: { $0 }, onChange: onChange)
    }
}
