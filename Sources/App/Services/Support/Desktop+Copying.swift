import PosternScheduling
import PosternSystem

extension Desktop {
    /// Copies for a caller that has no screen on which to wait for the outcome.
    @MainActor
    public func startCopying(_ text: String) {
        Task.queued { _ = await copy(text) }
    }
}
